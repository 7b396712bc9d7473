import { handleFailures, reportFailure } from './failure.js';
import { makeProgram } from './program.js';

handleFailures();
makeProgram().parseAsync().catch(reportFailure);
