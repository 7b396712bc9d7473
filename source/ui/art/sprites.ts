import type { Palette } from '../theme/palettes.js';

// All the art. A pixel sprite is rows of letters from `inks`, in which a dot lets the water through.

export const inks: Readonly<Record<string, keyof Palette>> = {
	H: 'hull',
	h: 'steel',
	d: 'deck',
	w: 'wood',
	g: 'gun',
	m: 'white',
	U: 'submarine',
	u: 'keel',
	s: 'shadow',
	c: 'ripple',
	f: 'foam',
	e: 'ember',
	o: 'flame',
	y: 'spark',
	k: 'wreck',
	K: 'debris',
	r: 'rust',
};

/** In text art each ship of a fleet takes the next of these, so that ships that touch stay apart. */
export const hullColours: readonly (keyof Palette)[] = ['steel', 'wood', 'hull', 'submarine', 'lilac', 'keel', 'deck'];

export type Sprite = readonly string[];

/** The side of a cell, in pixels. Larger cells are drawn at twice one of these. */
export type SpriteSize = 2 | 4 | 6 | 8;

export type ShipArt = {
	/** Three characters to a cell, in Unicode and in ASCII. The two ends lie on the water. */
	readonly across: readonly [string, string];
	/** The middle character of each cell of an upright ship. */
	readonly down: readonly [string, string];
} & Readonly<Record<SpriteSize, Sprite>>;

/** From above, with the bow to the right and the light from the top. The last row keeps touching ships apart. */
export const shipArt = {
	carrier: {
		across: ['▐╍╍╍╍╍╍╍╍■■╍╍╍▌', '<=-=-=-=-HH=-=>'],
		down: ['▲╏╏■╏', '^""H"'],
		2: ['HHHHHHHHHH', 'dddddddddd'],
		4: ['HHHHHHHHHHhhghHHHHH.', 'dmdmdmdmdmdmdmdmddd.', 'dddddddddddddddddds.', '.sssssssssssssssss..'],
		6: [
			'..hhhhhhhhhhhhhHHggHHhhhhh....',
			'hddddHddddHddddHHHHHHddddhhhh.',
			'hdmmddmmddmmddmmddmmddmmddmmh.',
			'hddddddddddddddddddddddddhhhh.',
			'.shhhhhhhhhhhhhhhhhhhhhhhhsss.',
			'...sssssssssssssssssssssss....',
		],
		8: [
			'....hhhhhhhhhhhhhhhhhHHggHHHhhhhhh......',
			'.hhhddHddddHddddHddddHHHHHgHddddddhhhh..',
			'.hdddHHHddHHHddHHHddddggggggddddddddddh.',
			'.hddddddddddddddddddddddddddddddddddddh.',
			'.hmmddmmddmmddmmddmmddmmddmmddmmddmmddh.',
			'.hhhddddddddddddddddddddddddddddddhhhhs.',
			'..sshhhhhhhhhhhhhhhhhhhhhhhhhhhhhhssss..',
			'.....sssssssssssssssssssssssssssss......',
		],
	},
	battleship: {
		across: ['◀━●═■▪▪■═●━▶', '<=O=HHHH=O=>'],
		down: ['▲●■●', '^OHO'],
		2: ['HHHHHHH.', 'wwwwwwww'],
		4: ['.HHHHHHHHHHHHH..', 'HwggwhgghwggwwH.', '.hhhhhhhhhhhhhs.', '..ssssssssssss..'],
		6: [
			'..HHHHHHHHHHHHHHHHHH....',
			'.HwwwhwwHHHHHHwhwwwwHH..',
			'.HggggwwHgHgHmwggggwwwH.',
			'.hwwwhwwhhhhhhwhwwwwhhs.',
			'..hhhhhhhhhhhhhhhhhhss..',
			'...sssssssssssssssss....',
		],
		8: [
			'....HHHHHHHHHHHHHHHHHHHHH.......',
			'..HHwwwwwwwwhHhHhHwwwwwwwHHH....',
			'.HwggHHwwwHHHHHHHHHwwHHggwwwHH..',
			'.HwwwhhhwwHggHggHmHwhhhwwwwwwwH.',
			'.hwgghhwwwhhhhhhhhhwwhhggwwwhhs.',
			'..hhwwwwwwwwdhdhdhwwwwwwwhhhss..',
			'...shhhhhhhhhhhhhhhhhhhhhsss....',
			'.....ssssssssssssssssssss.......',
		],
	},
	destroyer: {
		across: ['◀─▪▪─■─●▶', '<-HH-H-O>'],
		down: ['▲■●', '^HO'],
		2: ['HHHHH.', 'hhhhhh'],
		4: ['HHHHHHHHHH..', 'HgHgHccHgHH.', 'hhhhhhhhhhs.', '.sssssssss..'],
		6: [
			'.HHHHHHHHHHHHH....',
			'.HhhHHhHHHchhhHH..',
			'.HggHgHgHHchgghhH.',
			'.hddhhdhhhcdddhhs.',
			'.hhhhhhhhhhhhhss..',
			'..ssssssssssss....',
		],
		8: [
			'........................',
			'..HHHHHHHHHHHHHHHHH.....',
			'.HhmhHHHhHHHhHHchhhHHH..',
			'.HmmmHggHHggHHHchdgghhH.',
			'.hdmdhhhdhhhdhhcdddhhhs.',
			'..hhhhhhhhhhhhhhhhhsss..',
			'...ssssssssssssssss.....',
			'........................',
		],
	},
	submarine: {
		across: ['◖───◉───◗', '<---@--->'],
		down: ['▲◉│', '^@|'],
		2: ['UUUUU.', 'uuuuuu'],
		4: ['U..UUUUUUU..', 'UUUUUggUUUU.', 'u.suuuuuuus.', '....ssssss..'],
		6: [
			'..........U.......',
			'.U..UUUUUUUUUUUU..',
			'.UUUUuUuUgggmUUUU.',
			'.u.suuuuuuuuuuuus.',
			'.....sssssusssss..',
			'..................',
		],
		8: [
			'...............U........',
			'.U.....UUUUUUUUUUUUUU...',
			'.UU.UUUuUuUuUggggUUUUU..',
			'.uUUUUUUUUUUUggmgUUUUUU.',
			'.uusuuuuuuuuuuuuuuuuuus.',
			'.us..ssuuuuuuuuuuuuuus..',
			'........sssssssusssss...',
			'........................',
		],
	},
	patrolship: {
		across: ['▐▪■▪═▶', '<=HH=>'],
		down: ['▲■', '^H'],
		2: ['HHH.', 'hhhh'],
		4: ['mmmmmm..', 'wwgcwwm.', 'hhhhhhs.', '.sssss..'],
		6: ['.mmmmmmm....', '.mwwHHcwmm..', '.mwwHgcwwwm.', '.hwwhhcwhhs.', '.hhhhhhhss..', '..ssssss....'],
		8: [
			'................',
			'..mmmmmmmmmm....',
			'..mwwwHHHcwwmm..',
			'..mwgwHgHcwgwwm.',
			'..hwwwhhhcwwhhs.',
			'..hhhhhhhhhhss..',
			'...sssssssss....',
			'................',
		],
	},
	boat: {
		across: ['◀▪▶', '<H>'],
		down: ['▪', 'H'],
		2: ['H.', 'hh'],
		4: ['HH..', 'wgH.', 'hhs.', '.s..'],
		6: ['......', 'HHH...', 'HwgHH.', 'hhhss.', '.ss...', '......'],
		8: ['........', '.HHHH...', '.HwwwH..', '.HwgwwH.', '.hwwwhs.', '.hhhhs..', '..sss...', '........'],
	},
} satisfies Record<string, ShipArt>;

/** A mark has no sprite at a size where a character takes its place. */
export type CellArt = Readonly<Partial<Record<SpriteSize, Sprite>>>;

/** What one cell can show, and the corners that point at it. Water has the least ink, since it matters least. */
export const cellArt = {
	miss: {
		4: ['....', '.cc.', '....', '....'],
		6: ['......', '......', '..cc..', '..cc..', '......', '......'],
		8: ['........', '........', '........', '...cc...', '..c..c..', '...cc...', '........', '........'],
	},
	staleMiss: {
		4: ['....', '.c..', '....', '....'],
		6: ['......', '......', '..c...', '...c..', '......', '......'],
		8: ['........', '........', '........', '...c....', '........', '....c...', '........', '........'],
	},
	clear: {
		6: ['......', '......', '..c.c.', '.c.c..', '......', '......'],
		8: ['........', '........', '........', '..cc..c.', '.c..cc..', '........', '........', '........'],
	},
	hit: {
		2: ['yo', 'oe'],
		4: ['.eo.', 'eoye', 'oyyo', '.oo.'],
		6: ['..e.e.', '.eoeoe', 'eooyoe', 'eoyyoe', 'eoyyye', '.eooe.'],
		8: ['...e....', '..ee..e.', '.eeoe.ee', '.eoooeoe', 'eooyoooe', 'eoyyyyoe', 'eoyymyoe', '.eoyyoe.'],
	},
	/** Part of a ship that is afloat, as a scan finds it. */
	ship: {
		2: ['HH', 'hh'],
		4: ['HHH.', 'Hhh.', 'hhh.', '.ss.'],
		6: ['.HHH..', 'HHhhh.', 'Hhhhh.', 'Hhhhh.', '.hhhs.', '..ss..'],
		8: ['........', '..HHHH..', '.HHhhhh.', '.Hhhhhh.', '.Hhhhhh.', '.hhhhhh.', '..hhhhs.', '...sss..'],
	},
	/** Part of a wreck whose other cells are not known. */
	sunk: {
		2: ['KK', 'rr'],
		4: ['.KK.', 'KkkK', 'rkrr', '.rr.'],
		6: ['..KK..', '.KkkK.', 'KkrkkK', 'rkkkrr', '.rrrr.', '......'],
		8: ['........', '..KK.K..', '.KkkKkK.', 'KkkrkkkK', '.rkkkrkr', '.rrkkkr.', '..r.rr..', '........'],
	},
	aimed: {
		2: ['mm', 'mm'],
		4: ['....', '.mm.', '.mm.', '....'],
		6: ['......', '..mm..', '.mmmm.', '.mmmm.', '..mm..', '......'],
		8: ['........', '...mm...', '...mm...', '.mmmmmm.', '.mmmmmm.', '...mm...', '...mm...', '........'],
	},
	corners: {
		2: ['mm', 'mm'],
		4: ['mmmm', 'm..m', 'm..m', 'mmmm'],
		6: ['mm..mm', 'm....m', '......', '......', 'm....m', 'mm..mm'],
		8: ['mmm..mmm', 'm......m', 'm......m', '........', '........', 'm......m', 'm......m', 'mmm..mmm'],
	},
	/** These two go over the latest shot: the first over a miss, and the second over anything else. */
	splash: {
		4: ['.cc.', 'cffc', 'cffc', '.cc.'],
		6: ['......', '..ff..', '.fccf.', '.fccf.', '..ff..', '......'],
		8: ['........', '...ff...', '..f..f..', '.f.ff.f.', '.f.ff.f.', '..f..f..', '...ff...', '........'],
	},
	flash: {
		2: ['f.', '.f'],
		4: ['f..f', '....', '....', 'f..f'],
		6: ['y....y', '......', '......', '......', '......', 'y....y'],
		8: ['y......y', '........', '........', '........', '........', '........', '........', 'y......y'],
	},
} satisfies Record<string, CellArt>;

/** The capitals that the logo and the result need, five pixels tall. */
export const letters: Readonly<Record<string, Sprite>> = {
	A: ['.##.', '#..#', '####', '#..#', '#..#'],
	B: ['###.', '#..#', '###.', '#..#', '###.'],
	C: ['.###', '#...', '#...', '#...', '.###'],
	D: ['###.', '#..#', '#..#', '#..#', '###.'],
	E: ['####', '#...', '###.', '#...', '####'],
	F: ['####', '#...', '###.', '#...', '#...'],
	G: ['.###', '#...', '#.##', '#..#', '.###'],
	H: ['#..#', '#..#', '####', '#..#', '#..#'],
	I: ['###', '.#.', '.#.', '.#.', '###'],
	L: ['#...', '#...', '#...', '#...', '####'],
	O: ['.##.', '#..#', '#..#', '#..#', '.##.'],
	P: ['###.', '#..#', '###.', '#...', '#...'],
	R: ['###.', '#..#', '###.', '#.#.', '#..#'],
	S: ['.###', '#...', '.##.', '...#', '###.'],
	T: ['###', '.#.', '.#.', '.#.', '.#.'],
	V: ['#...#', '#...#', '#...#', '.#.#.', '..#..'],
	Y: ['#.#', '#.#', '.#.', '.#.', '.#.'],
};

/** The title scene's ships, from the side, with the bow to the right. The last row lies on the water. */
export const titleArt = {
	distant: ['.......g........', '....g..gg.......', '..g.ggggggg.g..g', 'ggggggggggggggg.'],
	small: [
		'..........................h.....................',
		'..............eeh........hhh....................',
		'................h...gg....Hh....................',
		'...............hhh..Hh...HHHh...................',
		'................h...Hh...Hyyyh..................',
		'.......hhhhHHh..Hh..Hh..HHHhhd.HHhhhhh..........',
		'..hhhhHHh..hdd.HHHHHHHHHHhyhyd.hdd..HHhhhhh.....',
		'......hdd..hdd.hhghghghhhhhhhd.hdd..hdd.....HHHH',
		'HHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHhhh.',
		'.hhhhdhhdhhdhhhhyhhyhhyhhyhhhhhdhhdhhdhhhhhhhh..',
		'..ddddddddddddddddddddddddddddddddddddddddddd...',
	],
	large: [
		'......................................................h.........................................',
		'......................................................h.........................................',
		'....................................................hhhhh.......................................',
		'.............................eeee.....................h.........................................',
		'..............................eeh..................HHHHHHHH.....................................',
		'................................h....................Hhhd.......................................',
		'..............................hhhhh..................Hhhd.......................................',
		'................................h...........ggggg..HHHHHHHHH....................................',
		'................................h....ggggg..Hhhhd...Hhygygy.....................................',
		'................................h....Hhhhd..ddddd...Hhhhhhd.....................................',
		'..............hhhh..............h....ddddd..Hhhhd..HHHHHHHHH............hhhh....................',
		'..................hhhgHHHHH...HHHHH..Hhhhd..Hhhhd..Hhhhhhhhd...HHHHHghhh........................',
		'.....................hhhhhhh..Hhhhd..Hhhhd..Hhhhd..Hhyhyhyhd..hhhhhhh...........................',
		'.d..hhhh..............ddddd...Hhhhd..Hhhhd..Hhhhd..Hhhhhhhhd...ddddd.............hhhh........d..',
		'.d......hhhgHHHHH.....ddddd..HHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHH..ddddd....HHHHHghhh............d..',
		'.d.........hhhhhhh....ddddd..Hhghhghhghhghhghhghhghhghhghhghd..ddddd...hhhhhhh...............d..',
		'.d..........ddddd.....ddddd..Hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhd..ddddd....ddddd...HHHHHHHHHHHHHHHH',
		'HHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHhhhhhhhghhhhhhh.',
		'.hhhhhhhdhhdhhdhhdhhdhhdhhhhhhhhyhhyhhyhhyhhyhhyhhyhhyhhhhhhhhdhhdhhdhhdhhdhhdhhhhhhhhhghhhhh...',
		'.hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh....',
		'..ddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddd.....',
		'....gggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggg......',
	],
} satisfies Record<string, Sprite>;

/** The same warship in characters, for a terminal that has no blocks. */
export const asciiWarship: readonly string[] = [
	'                 |>  __   _+_',
	'     ====[_]_[]__|__|  |_|ooo|__[_]====  ___',
	'  \\""""""""" o  o  o  o  o  o  o """""""""  /',
	'   \\_______________________________________/',
];

/** The ships that mark the campaign's chart. */
export const chartArt = {
	player: ['...y...', '..HHh..', 'HHHHHHH', '.hhhhd.'],
	flagship: ['...ee..', '...g...', '.gdgdg.', 'ggggggg', '.ggggg.'],
} satisfies Record<string, Sprite>;
