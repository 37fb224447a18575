// The texts that a new draft starts from.

export const ROOM = `###########
#.........#
#.@.....>.#
#.........#
###########
`;

const HEADER = `// This text is the whole adventure. Type here, or paint on the map.
title: My Adventure
intro: The cellar door slams behind you.
ending: You climb out into the morning.
graphics: tiles
hp: 20
death: restarts
// With "yes", the hero could walk through walls.
phasing: no
`;

export function adventureOf(levelName: string, level: string): string {
  return `${HEADER}\n== level: ${levelName} ==\n${level}`;
}

export const FIRST_DRAFT = adventureOf("The Cellar", ROOM);
