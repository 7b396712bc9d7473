import { writeText } from 'tinyclip';

/**
 * Says whether the text is known to be on the player's clipboard. Where the system's own is out of reach, the terminal
 * is asked to fill it. That never answers, and many terminals refuse.
 */
export async function copy(text: string, write: (bytes: string) => void, env = process.env): Promise<boolean> {
	// Over SSH or mosh, the system's clipboard is not the one in front of the player.
	const isRemote = Boolean(env.SSH_CONNECTION || env.SSH_TTY);
	const isCopied =
		!isRemote &&
		(await writeText(text).then(
			() => true,
			() => false,
		));
	if (!isCopied) write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
	return isCopied;
}
