"""A small learner for Memoir '44: a linear policy, trained by REINFORCE against the random bot.

    PYTHONPATH=python python docs/examples/learner.py [training games] [test games]

It is told no rule and no tactic. It scores each legal action by the numbers that the observation
holds about the action's unit, hex, target or card, with one set of weights for each block of
actions.
"""

import os
import sys
import time

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np
from hexfront_env import HexfrontEnv, Server

SCENARIO = "memoir44:1"
DISCOUNT = 0.95
RATE = 0.05
FRESH_SEEDS = 1_000_000  # Training uses the seeds below this, and testing those from it on.


class Policy:
    def __init__(self, env):
        self.env = env
        self.blocks = env.layout["actions"]
        self.offsets = np.array([block["offset"] for block in self.blocks])
        tables = self.tables(np.zeros(env.observation_space.shape, np.float32))
        widths = [
            1 + sum(tables[axis["name"]].shape[1] for axis in block["axes"] if axis["name"] in tables)
            for block in self.blocks
        ]
        self.starts = np.cumsum([0, *widths])
        self.weights = np.zeros(self.starts[-1])

    def tables(self, observation):
        """For each axis of the actions, a row of features for each of its values."""
        section = lambda name: self.env.section(observation, name)
        return {
            "own-unit": section("own-units"),
            "enemy-unit": section("enemy-units"),
            "hex": section("board").T,
            "card": np.eye(len(section("cards"))),
        }

    def features(self, observation, legal):
        tables = self.tables(observation)
        features = np.zeros((len(legal), len(self.weights)), np.float32)
        numbers = np.searchsorted(self.offsets, legal, side="right") - 1
        for number in np.unique(numbers):
            block, rows, column = self.blocks[number], numbers == number, self.starts[number]
            features[rows, column] = 1
            column += 1
            shape = [axis["size"] for axis in block["axes"]] or [1]
            coordinates = np.unravel_index(legal[rows] - block["offset"], shape)
            for axis, values in zip(block["axes"], coordinates):
                if axis["name"] in tables:
                    table = tables[axis["name"]]
                    features[rows, column : column + table.shape[1]] = table[values]
                    column += table.shape[1]
        return features

    def choose(self, observation, mask, rng):
        """A legal index, and the gradient of the logarithm of its chance."""
        legal = np.flatnonzero(mask)
        features = self.features(observation, legal)
        scores = features @ self.weights
        chances = np.exp(scores - scores.max())
        chances /= chances.sum()
        pick = rng.choice(len(legal), p=chances)
        return legal[pick], features[pick] - chances @ features


def lead(env, observation):
    """Our figures less the enemy's. Its changes teach sooner than the result alone would."""
    sections = {part["name"]: part for part in env.layout["observation"]}
    layers = sections["board"]["axes"][0]["labels"]
    totals = dict(zip(layers, env.section(observation, "board").sum(axis=1)))
    return 9 * float(totals["own-figures"] - totals["enemy-figures"])  # A figure reads 1/9.


def play(env, policy, seed, rng):
    """One game: its result, and the gradient and the reward of each decision."""
    observation, info = env.reset(seed=seed)
    gradients, rewards, over = [], [], False
    while not over:
        action, gradient = policy.choose(observation, info["action_mask"], rng)
        before = lead(env, observation)
        observation, result, terminated, truncated, info = env.step(action)
        gradients.append(gradient)
        rewards.append(lead(env, observation) - before + 3 * result)
        over = terminated or truncated
    return result, np.array(gradients), rewards


def train(envs, policy, games, rng):
    mean = square = 0
    for game in range(games):
        _, gradients, rewards = play(envs[game % 2], policy, game, rng)
        returns = np.array(rewards)
        for step in reversed(range(len(returns) - 1)):
            returns[step] += DISCOUNT * returns[step + 1]
        gradient = (returns - returns.mean()) / (returns.std() + 1e-8) @ gradients
        # Adam, so that rare actions learn as fast as common ones.
        mean = 0.9 * mean + 0.1 * gradient
        square = 0.99 * square + 0.01 * gradient**2
        unbiased = np.sqrt(1 - 0.99 ** (game + 1)) / (1 - 0.9 ** (game + 1))
        policy.weights += RATE * unbiased * mean / (np.sqrt(square) + 1e-8)


def report(label, envs, policy, games, rng):
    """The share of games won on fresh seeds, each from both sides, with Wilson's 95% interval."""
    results = [play(envs[i % 2], policy, FRESH_SEEDS + i // 2, rng)[0] for i in range(games)]
    wins, z = results.count(1), 1.96
    centre = (wins + z * z / 2) / (games + z * z)
    half = z * np.sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    print(f"{label}: won {wins} of {games} ({centre - half:.1%} to {centre + half:.1%})", flush=True)


def main(training_games=300, test_games=200):
    rng = np.random.default_rng(0)
    with Server() as server:
        settings = {"opponent": "random", "max_turns": 400, "illegal": "raise", "server": server}
        envs = [HexfrontEnv(SCENARIO, side=side, **settings) for side in ("allies", "axis")]
        policy = Policy(envs[0])
        began = time.perf_counter()
        train(envs, policy, training_games, rng)
        seconds = time.perf_counter() - began
        print(f"Trained {len(policy.weights)} weights on {training_games} games in {seconds:.0f} s")
        report("Against random", envs, policy, test_games, rng)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
