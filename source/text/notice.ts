/** What a piece of text is for. The theme gives each tone its colour. */
export type Tone =
	'text' | 'strong' | 'muted' | 'border' | 'accent' | 'good' | 'bad' | 'warning' | 'triumph' | 'disaster' | 'badge';

/** A sentence for the line above the key bar. */
export type Notice = { readonly text: string; readonly tone: Tone };

export const strong = (text: string): Notice => ({ text, tone: 'strong' });
export const muted = (text: string): Notice => ({ text, tone: 'muted' });
export const warning = (text: string): Notice => ({ text, tone: 'warning' });
