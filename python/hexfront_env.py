"""Memoir '44 and Fulda 1985 for learners, through `hexfront serve`.

One file: copy it, or put its folder on PYTHONPATH. It needs Node, numpy and gymnasium.

    env = HexfrontEnv("memoir44:1", opponent="heuristic", side="allies")
    observation, info = env.reset(seed=1)
    action = env.action_space.sample(mask=info["action_mask"])
    observation, reward, terminated, truncated, info = env.step(action)

See docs/learning.md, and docs/env.md for the layout and the protocol.
"""

import base64
import json
import operator
import os
import shlex
import shutil
import subprocess
from pathlib import Path

import gymnasium
import numpy as np

__all__ = ["HexfrontEnv", "HexfrontError", "SelfPlay", "Server"]

PROTOCOL = 1


class HexfrontError(Exception):
    """The server refused a request, or has stopped. `code` names the cause."""

    def __init__(self, code, message):
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self):
        return self.message


def _find_command():
    if os.environ.get("HEXFRONT"):
        return shlex.split(os.environ["HEXFRONT"], posix=os.name != "nt")
    beside = Path(__file__).resolve().parent.parent
    for package in (beside, Path("node_modules/hexfront")):
        if (package / "dist/cli.js").is_file() and (package / "python/hexfront_env.py").is_file():
            return ["node", str(package / "dist/cli.js")]
    if shutil.which("hexfront"):
        return [shutil.which("hexfront")]
    raise HexfrontError(
        "no-server", "Cannot find hexfront: install it with npm, or set HEXFRONT to its command"
    )


class _Closing:
    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


class Server(_Closing):
    """A `hexfront serve` process, which any number of environments of one thread may share.

    `command` is a list such as ["node", "dist/cli.js"]. `load` is a module of your own rules,
    or a list of them.
    """

    def __init__(self, command=None, load=()):
        modules = [load] if isinstance(load, (str, os.PathLike)) else list(load)
        arguments = [*(command or _find_command()), "serve"]
        if modules:
            arguments += ["--load", ",".join(map(os.fspath, modules))]
        self._sent = 0
        try:
            self._process = subprocess.Popen(
                arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE
            )
        except OSError as error:
            raise HexfrontError("no-server", f"Cannot start {arguments[0]}: {error}") from error

    @property
    def running(self):
        return not self._process.stdin.closed and self._process.poll() is None

    def request(self, op, **fields):
        """Sends one request and returns its reply. A field that is None is left out."""
        self._sent += 1
        given = {name: value for name, value in fields.items() if value is not None}
        line = json.dumps({"op": op, "id": self._sent, **given}).encode() + b"\n"
        try:
            self._process.stdin.write(line)
            self._process.stdin.flush()
        except (OSError, ValueError):
            raise self._stopped() from None
        for answer in self._process.stdout:
            reply = json.loads(answer)
            # An earlier reply is still in the pipe if Ctrl-C came while we waited for it.
            if reply.get("id", self._sent) != self._sent:
                continue
            if "error" in reply:
                raise HexfrontError(reply["error"]["code"], reply["error"]["message"])
            return reply
        raise self._stopped()

    @staticmethod
    def _stopped():
        return HexfrontError("no-server", "hexfront serve has stopped: see its standard error")

    def close(self):
        try:
            self._process.stdin.close()
        except OSError:
            pass
        try:
            self._process.wait(timeout=5)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
        self._process.stdout.close()


class _Battle(_Closing):
    """One environment of a server: what HexfrontEnv and SelfPlay have in common."""

    def _open(self, server, load, scenario, **fields):
        if server is not None and load:
            raise ValueError("With a server of your own, give `load` to the Server")
        self._owns_server = server is None
        self._server = server or Server(load=load)
        self._env = self._last = None
        try:
            facts = self._server.request(
                "open", scenario=os.fspath(scenario), encoding="base64", **fields
            )
            if facts["protocol"] != PROTOCOL:
                raise HexfrontError("newer-version", "Use the hexfront_env.py of this hexfront")
        except BaseException:
            self.close()
            raise
        self._env = facts["env"]
        self.sides = facts["sides"]
        self.side = facts["side"]
        self.layout = facts["layout"]
        self.warnings = facts["warnings"]
        self.action_space = gymnasium.spaces.Discrete(facts["actionCount"])
        self.observation_space = gymnasium.spaces.Box(
            0.0, 1.0, (facts["observationSize"],), np.float32
        )

    def _ask(self, op, **fields):
        if self._env is None:
            raise HexfrontError("closed", "The environment is closed")
        return self._server.request(op, env=self._env, **fields)

    @staticmethod
    def _observation(reply):
        return np.frombuffer(base64.b64decode(reply["observation"]), "<f4").astype(np.float32)

    def action_masks(self):
        """True at each legal index, under the name that sb3-contrib's MaskablePPO looks for."""
        mask = np.zeros(self.action_space.n, bool)
        if self._last:
            mask[self._last["legal"]] = True
        return mask

    def legal_actions(self):
        """The legal actions in readable form, by index."""
        return {entry["index"]: entry["action"] for entry in self._ask("actions")["actions"]}

    def section(self, observation, name):
        """One section of an observation, in its own shape, without a copy."""
        part = {part["name"]: part for part in self.layout["observation"]}[name]
        shape = [axis["size"] for axis in part["axes"]]
        return observation[part["offset"] : part["offset"] + part["size"]].reshape(shape)

    def close(self):
        if self._owns_server:
            self._server.close()
        elif self._env is not None and self._server.running:
            self._ask("close")
        self._env = None


class HexfrontEnv(_Battle, gymnasium.Env):
    """One side of a battle, against a bot: "random", "heuristic", "search" or "search:200".

    `scenario` is a bundled one, such as "fulda:3", or a file. `options` are those of createGame,
    such as {"houseRules": ["firepower", {"id": "recovery", "dice": 5}]}. The reward is 1 for a win
    and -1 for a loss, at the last step.

    Gymnasium's tools sample actions without the mask. So by default an illegal index is replaced
    by the next legal one above it, and info["illegal_action"] says so. With illegal="raise" it
    raises HexfrontError instead.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}

    def __init__(
        self,
        scenario="memoir44:1",
        *,
        opponent="random",
        side=None,
        options=None,
        accept=False,
        max_turns=None,
        spare_actions=None,
        illegal="replace",
        load=(),
        server=None,
        render_mode=None,
    ):
        if illegal not in ("replace", "raise"):
            raise ValueError(f'illegal is "replace" or "raise", not {illegal!r}')
        if render_mode not in (None, "ansi"):
            raise ValueError(f'render_mode is None or "ansi", not {render_mode!r}')
        if opponent is None:
            raise ValueError("HexfrontEnv needs an opponent. To play both sides, use SelfPlay")
        self.render_mode = render_mode
        self._replaces = illegal == "replace"
        self._open(
            server,
            load,
            scenario,
            opponent=opponent,
            side=side,
            options=options,
            accept=accept,
            maxTurns=max_turns,
            spareActions=spare_actions,
        )

    def _info(self, illegal):
        return {
            "action_mask": self.action_masks().astype(np.int8),
            "turn": self._last["turn"],
            "illegal_action": illegal,
        }

    def reset(self, *, seed=None, options=None):
        """The game of that seed. Without one, the next of the series that the last seed began."""
        super().reset(seed=seed)
        game_seed = int(self.np_random.integers(2**48)) if seed is None else seed
        self._last = self._ask("reset", seed=game_seed)
        self._ended_unseen = self._last["toAct"] is None
        return self._observation(self._last), self._info(False)

    def step(self, action):
        if self._last is None:
            raise gymnasium.error.ResetNeeded("Call reset() before step()")
        index = operator.index(action)
        legal = self._last["legal"]
        illegal = bool(legal) and index not in legal
        if illegal and self._replaces and 0 <= index < self.action_space.n:
            index = min((other for other in legal if other > index), default=min(legal))
        # A bot may end the game before our first decision, which reset() has no way to say.
        if not self._ended_unseen:
            self._last = self._ask("step", action=index)
        self._ended_unseen = False
        reply = self._last
        reward = float(reply["rewards"][self.side])
        ending = reply["terminated"], reply["truncated"]
        return self._observation(reply), reward, *ending, self._info(illegal)

    def render(self):
        return self._ask("board")["board"] if self.render_mode == "ansi" else None


class SelfPlay(_Battle):
    """Both sides of a battle, decision by decision. An illegal index raises HexfrontError.

    game.reset(seed=1)
    while game.to_act:
        game.step(policy(game.observe(), game.action_masks()))
    print(game.rewards)
    """

    def __init__(
        self,
        scenario="memoir44:1",
        *,
        options=None,
        accept=False,
        max_turns=None,
        spare_actions=None,
        load=(),
        server=None,
    ):
        self._open(
            server,
            load,
            scenario,
            options=options,
            accept=accept,
            maxTurns=max_turns,
            spareActions=spare_actions,
        )
        self.reset(0)

    def reset(self, seed):
        self._last = self._ask("reset", seed=seed if isinstance(seed, str) else int(seed))

    def step(self, action):
        self._last = self._ask("step", action=operator.index(action))

    def observe(self, side=None):
        """What a side sees: by default the side to act, or at the end the last that acted."""
        if side in (None, self._last["side"]):
            return self._observation(self._last)
        return self._observation(self._ask("observe", side=side))

    @property
    def to_act(self):
        """Who must decide, often several times in a row. None at the end."""
        return self._last["toAct"]

    @property
    def rewards(self):
        """By side: 1 for a win, -1 for a loss, and otherwise 0."""
        return dict(self._last["rewards"])

    @property
    def truncated(self):
        """Whether max_turns stopped the game."""
        return self._last["truncated"]


gymnasium.register("hexfront/Battle-v1", entry_point=HexfrontEnv)
