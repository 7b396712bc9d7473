import { wrapped } from '../../layout/lines.js';

/** Where admiral's sentence, or the audit's, stands on the result card. At most one of these is filled. */
export type RemarkLayout = {
	readonly below: readonly string[];
	readonly footer: string;
	readonly beside: readonly string[];
};

/** The columns and lines that one person's figures need. */
export const figuresSize = { width: 36, height: 5 } as const;

const nowhere: RemarkLayout = { below: [], footer: '', beside: [] };

/** It takes the first place that costs none of the figures. In the smallest windows it displaces the last of them. */
export function layOutRemark(remark: string | null, cardWidth: number, cardHeight: number): RemarkLayout {
	if (remark === null) return nowhere;
	const [width, height] = [cardWidth - 4, cardHeight - 2];
	const below = wrapped(remark, width);
	const spare = height - figuresSize.height - below.length;
	if (spare >= 0) return { ...nowhere, below: spare > 0 ? ['', ...below] : below };
	if (remark.length <= width - 2) return { ...nowhere, footer: remark };
	const columns = width - figuresSize.width - 2;
	const beside = wrapped(remark, columns);
	if (columns >= 16 && beside.length <= height) return { ...nowhere, beside };
	return below.length < height ? { ...nowhere, below } : nowhere;
}
