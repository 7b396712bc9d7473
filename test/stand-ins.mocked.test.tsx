// Snapshots must come from the renderer that ships, so Vitest has to give Ink the stand-ins that the build gives it.
import { Box, Text } from 'ink';
import { render } from 'ink-testing-library';
import { expect, onTestFinished, test, vi } from 'vitest';
import Output from '../source/ui/ink-tuning/output.js';
import { LazySegmenter } from '../source/ui/ink-tuning/segmenter.js';
import stringWidth from '../source/ui/ink-tuning/string-width.js';

vi.mock('../source/ui/ink-tuning/segmenter.js', { spy: true });
vi.mock('../source/ui/ink-tuning/string-width.js', { spy: true });

const segmentersMade = LazySegmenter.mock.calls.length;

test('a frame is measured and put together by the stand-ins', () => {
	const get = vi.spyOn(Output.prototype, 'get');
	const { lastFrame, unmount } = render(
		<Box width={6}>
			<Text>ahoy there</Text>
		</Box>,
	);
	onTestFinished(unmount);
	expect(lastFrame()).toBe('ahoy\nthere');
	expect(get).toHaveLastReturnedWith(expect.objectContaining({ output: 'ahoy\nthere' }));
	expect(stringWidth).toHaveBeenCalledWith('ahoy there');
});

test('Ink’s libraries make their segmenters from the stand-in as they load', () => {
	expect(segmentersMade).toBeGreaterThan(0);
});
