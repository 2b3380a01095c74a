"""Steps a second through the Python client, with random legal actions: `python test/bench/env_speed.py`.

It divides by the processor time of client and server together, start-up included. They take turns,
so that is the time on one idle core.
"""

import os
import sys
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"
sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "python"))

import numpy as np
from hexfront_env import HexfrontEnv, SelfPlay

STEPS = 10_000


def self_play(scenario, options, pick):
    with SelfPlay(scenario, options=options) as game:
        for step in range(STEPS):
            if not game.to_act:
                game.reset(step)
            game.observe()
            game.step(pick(game))


def against_random(scenario, options, pick):
    with HexfrontEnv(scenario, options=options) as env:
        env.reset(seed=0)
        for _ in range(STEPS):
            if any(env.step(pick(env))[2:4]):
                env.reset()


for scenario, options in (("memoir44:1", None), ("fulda:3", {"setUp": "ready-made"})):
    for run in (self_play, against_random):
        rng = np.random.default_rng(0)
        began = sum(os.times()[:4])
        run(scenario, options, lambda env: rng.choice(np.flatnonzero(env.action_masks())))
        print(f"{scenario}, {run.__name__}: {STEPS / (sum(os.times()[:4]) - began):.0f} steps a second")
