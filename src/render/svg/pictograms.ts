import { circle, fill, moved, PEN, star, stroke } from './shapes.js';

// Each fits 38 by 22 about the origin, and is drawn with `PEN`.

const solid = (path: string): string => fill(path, PEN);
const line = (path: string, width = 2): string => stroke(path, PEN, width);

const FIGURE =
  solid(circle(0.5, -7.5, 2.9)) + line('M0-3V2.5', 4.2) + line('M-3.5 9.5-.8 3M4 9.5 1 3', 2.5);
const SOLDIER = FIGURE + line('M-4 1 8-5', 1.8);
const TRACKS = 'M-12 3h24a3.2 3.2 0 0 1 0 6.4h-24a3.2 3.2 0 0 1 0-6.4z';
const WHEELS = circle(-9, 6.5, 3.3) + circle(9, 6.5, 3.3);
const TANK = solid(`${TRACKS}M-14 2l2-3.5h21l5 3.5zM-7-2.3l1.5-5h9l2.5 5z`) + line('M4-5h13');
const LORRY = solid(`M-15 1h20v-7h6l4 5v5h-30z${WHEELS}`);
const CARRIER = solid(`${TRACKS}M-15 2v-6h22l8 6z`);
const BINOCULARS =
  line(circle(-4.5, 3, 3.2) + circle(4.5, 3, 3.2)) + solid('M-8 1l2.5-8h3.5v4h4v-4h3.5l2.5 8z');

export const CLOUD = 'M-9 7a6 6 0 0 1-1-11a8 8 0 0 1 15-2a6.5 6.5 0 0 1 4 13z';

/** A figure with the tool of its trade. */
const team = (tool: string): string => moved(-10, 0, FIGURE) + moved(7, 0, tool);

export const PICTOGRAMS = {
  squad: moved(-12, 0, SOLDIER) + moved(-1, 0, SOLDIER) + moved(10, 0, SOLDIER),
  commandos: moved(-10, 0, SOLDIER) + solid(star(9, 1, 9)),
  partisans: team(line('M-6 10V-10') + solid('M-6-10h15l-4 5 4 5h-15z')),
  leader: team(line('M-6-2 0-7 6-2M-6 6 0 1 6 6', 3)),
  commander: team(line('M-6-4 0-9 6-4M-6 2.5 0-2.5 6 2.5M-6 9 0 4 6 9', 2.8)),
  engineers: team(line('M0-9V2M-3-9h6') + solid('M-5 0h10v5l-5 6-5-6z')),
  skiers: moved(0, -2, FIGURE, 0.9) + line('M-15 5 11 10q4 .5 5-3M2-3-9 2M2-3 9 7', 1.8),
  rider:
    solid(`M-11-1h14l5-7 2-1 6 6-2 2-4-2-3 8h-18z${circle(-3, -9, 2.3)}`) +
    line('M-10 4-12 10M-6 4-5 10M4 4 3 10M7 3 11 9M-11 0-15 4') +
    line('M-3-5v4', 3.4),
  sniper: team(line(`${circle(0, 0, 6)}M-9.5 0h6M9.5 0h-6M0-9.5v6M0 9.5v-6`, 1.7)),
  antiTank: team(line('M-14-3H3', 3.2) + solid('M1-3l4-4.5 8 4.5-8 4.5z')),
  machineGun: team(line('M-8 0h8', 4.5) + line('M0-.5h11M-2 2-7 9.5M-2 2 4 9.5')),
  mortar: team(line('M-5 7 5-7', 4.5) + line('M2-2 8 9.5M-9 9.5h8')),
  scouts: team(BINOCULARS),
  observer: team(
    line('M0 10V-3M-4-8a6 6 0 0 0 0 8M4-8a6 6 0 0 1 0 8M-4 10h8') + solid(circle(0, -4, 2.2)),
  ),
  medics: team(line('M-6 0h12M0-6v12', 4.5)),
  tank: TANK,
  eliteTank: moved(3, 1, TANK, 0.88) + solid(star(-13, -5, 6.5)),
  flameTank: moved(-5, 1, TANK, 0.82) + solid('M14 3c-7-2-5-7-2-9 0 2 1 2 2-5 5 4 8 12 0 14z'),
  heavyTank:
    solid(
      'M-14 3h25a3.5 3.5 0 0 1 0 7h-25a3.5 3.5 0 0 1 0-7zM-17 2v-5h31v5zM-11-3.8v-6h16v6zM15-9.5h4v5h-4z',
    ) + line('M4-7h12', 2.6),
  gun: line(circle(-1, 4.5, 4.3), 2.4) + line('M-5 1 14-8', 3.4) + line('M-5 4-15 9', 2.4),
  bigGun: solid('M-15 10v-3h4l3-7h11l3 7h4v3z') + line('M-9 2 2-3', 6.5) + line('M0-2 17-9.5', 3.2),
  mobileGun: solid(`${TRACKS}M-14 2v-7h11l3 4h10l4 3z`) + line('M-4-2 12-10', 3),
  rockets: LORRY + line('M-15-3 3-10.5M-13 0 3-6.7', 1.9),
  antiTankGun:
    line('M-10-3h28', 2.4) +
    solid('M-4-10h3l3 13h-6zM-12-5.5h9v5h-9z') +
    line('M-3 2v5M-14 9.5-3 6 9 9.5', 2.4),
  ship:
    solid('M-18 2h36l-5 7h-28zM-7 1v-5h3v-5h3v5h6v5zM8 1v-3h4v3zM-14 1v-3h4v3z') +
    line('M11-2l5-2M2-4v-6', 1.5),
  engine: solid(
    `M-15 4v-13h10v6h13v-6h4v6h2v5l3 3z${circle(-10, 7, 3.3)}${circle(-1, 7, 3.3)}${circle(8, 7, 3.3)}`,
  ),
  wagon: solid(`M-15 3v-9q15-4 30 0v9z${WHEELS}`),
  aircraft: solid('M0-11q2 0 2 5l14 2v3l-14 2-1 6 5 1.5v2h-12v-2l5-1.5-1-6-14-2v-3l14-2q0-5 2-5z'),
  lorry: LORRY + solid('M-15 0v-9h18v9z'),
  supplies: LORRY + line('M-10-5.5h9M-5.5-10v9', 2.8),
  carrier: CARRIER,
  fightingVehicle: solid(`${TRACKS}M-15 2v-5h20l12 5zM-7-3.8l1-4h6l1 4z`) + line('M0-6.5 9-9', 1.5),
  armouredCar: solid(`M-15 3v-5l3-2h17l10 5-2 3zM-4-4.8l1-4h5l1 4z${WHEELS}`) + line('M2-7h8', 1.5),
  halfTrack:
    solid(
      `M-12 3h13a3.2 3.2 0 0 1 0 6.4h-13a3.2 3.2 0 0 1 0-6.4zM-16 2v-8h20l3 3h9v5z${circle(11, 6.2, 3.3)}`,
    ) + line('M-3-6v-3h8', 1.5),
  tankDestroyer:
    solid(`${TRACKS}M-15 2l3-8h15l10 8z`) + line('M4-3.5h14', 2.2) + solid('M15-5.5h4v4h-4z'),
  flatTop:
    solid('M-19-1h38v2.5h-3l-4 7.5h-25l-3-7.5h-3zM5-2v-5h7v5z') +
    line('M8-7v-4M-15-6h11M-8-8.5l-2 5', 1.5),
  commandPost: CARRIER + line('M-6-4v-7', 1.5) + solid('M-6-11.5h10v5h-10z'),
  dummy: stroke(circle(0, 0, 8), PEN, 2.2, '4.2 3'),
} as const;
