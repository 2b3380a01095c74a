"""The Python client against the built command: `python test/python/test_client.py`."""

import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path[:0] = [str(ROOT / "python"), str(ROOT / "docs/examples")]

import gymnasium
import learner
import numpy as np
from gymnasium.utils.env_checker import check_env
from hexfront_env import HexfrontEnv, HexfrontError, SelfPlay, Server

RULE = """
console.log('This must not reach the replies');
export default {
  id: 'salute',
  title: 'Salute',
  summary: 'It changes nothing.',
  actions: { salute: { unit: 'unit' } },
  amend: () => ({}),
};
"""


class Client(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.server = Server()
        cls.addClassCleanup(cls.server.close)

    def test_gymnasium_accepts_both_games(self):
        for settings in (
            {"scenario": "memoir44:1", "opponent": "heuristic", "side": "axis"},
            {"scenario": "fulda:4", "options": {"setUp": "ready-made"}},
        ):
            with self.subTest(**settings), gymnasium.make("hexfront/Battle-v1", **settings) as env:
                check_env(env.unwrapped)

    def test_self_play_ends_with_a_winner_and_a_loser(self):
        rng = np.random.default_rng(1)
        with SelfPlay(server=self.server) as game:
            game.reset(1)
            while game.to_act:
                game.step(rng.choice(np.flatnonzero(game.action_masks())))
            self.assertEqual(sorted(game.rewards.values()), [-1, 1])
            self.assertFalse(game.action_masks().any())

    def test_an_illegal_index_is_replaced_or_refused(self):
        with HexfrontEnv(server=self.server) as env:
            _, info = env.reset(seed=1)
            illegal = int(np.argmin(info["action_mask"]))
            self.assertTrue(env.step(illegal)[4]["illegal_action"])
        with HexfrontEnv(server=self.server, illegal="raise") as env:
            _, info = env.reset(seed=1)
            with self.assertRaisesRegex(HexfrontError, "is not legal now"):
                env.step(illegal)
            self.assertEqual(sorted(env.legal_actions()), list(np.flatnonzero(info["action_mask"])))

    def test_a_rule_of_your_own(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "salute.mjs")
            path.write_text(RULE)
            with SelfPlay(load=path, options={"houseRules": ["salute"]}) as game:
                self.assertIn("salute", [block["name"] for block in game.layout["actions"]])

    def test_a_server_that_has_stopped(self):
        with self.assertRaisesRegex(HexfrontError, "has stopped"):
            SelfPlay(load="no-such-rule.mjs")

    def test_the_guides_learner_runs(self):
        learner.main(training_games=2, test_games=2)


if __name__ == "__main__":
    unittest.main()
