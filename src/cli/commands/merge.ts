import type { Command } from '../command.js';
import { parseFile } from '../files.js';
import { mergeShards } from '../lab/merge.js';
import { failIfAnyThrew, openOutput, OUTPUT_OPTIONS } from '../lab/output.js';
import { parseShard } from '../lab/shard.js';

export const merge: Command = {
  name: 'merge',
  summary: 'Join the shards of a simulation into its result.',
  description:
    'Joins the files that "simulate --shard" wrote, and gives the result that one run would have ' +
    'given. A shard that is missing, repeated, unfinished or of another run is an error.',
  operands: [{ name: 'shard', count: 'many', help: 'The file of each shard, in any order.' }],
  options: {
    partial: { help: 'Accept shards that were stopped early, and report what they played.' },
    ...OUTPUT_OPTIONS,
  },
  run(given, terminal) {
    const output = openOutput(given, terminal);
    const files = given.operands.map((path) => ({ path, ...parseFile(path, parseShard) }));
    const report = mergeShards(files, { isPartial: given.options.has('partial') });
    output.write(output.linesOf(report));
    output.reportCaveats(report);
    failIfAnyThrew(report);
  },
};
