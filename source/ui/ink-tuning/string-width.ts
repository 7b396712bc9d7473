import stringWidth from 'string-width';
import { remember } from './remember.js';

/** Stands in for `string-width` inside Ink, which measures every line again for every frame. */
export default remember(stringWidth);
