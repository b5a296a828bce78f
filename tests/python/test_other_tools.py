"""Environments as ordinary objects, in self-play, and in the tools that people use with them."""

import copy
import functools
import pickle
import random
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
import supersuit
from pettingzoo.utils import turn_based_aec_to_parallel

import croupier
import croupier.gym


def play_on(env, steps):
    """Takes the last legal action, through any number of games, and returns all that came back."""
    seen = []
    for _ in range(steps):
        masks = env.action_masks()
        seen.append(env.step(masks.shape[-1] - 1 - masks[..., ::-1].argmax(axis=-1)))
        if seen[-1][2] is True:
            seen.append(env.reset())
    return seen


@pytest.mark.parametrize("make", [croupier.gym.make, croupier.gym.make_vec, croupier.gym.make_self_play])
def test_a_copy_and_a_pickle_go_on_alike(game, make):
    env = make(game) if make is croupier.gym.make else make(game, 3)
    assert copy.deepcopy(env).reset(seed=1)[0].any()
    env.reset()
    play_on(env, 7)
    twins = [copy.copy(env), copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    expected = play_on(env, 150)
    for twin in twins:
        np.testing.assert_equal(play_on(twin, 150), expected)


def test_a_pettingzoo_table_is_copied_in_a_race():
    env = croupier.pettingzoo.env("heart_attack", seats=3)
    env.reset(seed=1)

    def finish(table, most=10_000):
        seen = []
        for agent in table.agent_iter(most):
            seen.append((agent, last := table.last()))
            table.step(None if last[2] else np.flatnonzero(last[0]["action_mask"])[len(seen) % 7 // 6 * -1])
        return seen

    finish(env, 20)
    twin = pickle.loads(pickle.dumps(copy.deepcopy(env)))
    np.testing.assert_equal(finish(twin), finish(env))


def test_another_process_gets_a_python_game_a_scripts_agent_and_a_trained_one(root, tmp_path):
    @croupier.agent("counting")
    class Counting:
        asked = 0

        def decide(self, view, question, random):
            self.asked += 1
            return random.choice(question.legal[: self.asked])

    opponents = ["counting", "cautious", {"type": "learned", "params": {"decisions": 1000}}]
    env = croupier.gym.make("hearts", opponents, plugins=[root / "tutorials/python_games/hearts.py"])
    env.reset(seed=1)
    play_on(env, 2)
    script = "import pickle, sys; env = pickle.load(sys.stdin.buffer)\n"
    script += "print([env.step(env.action_masks().argmax())[0].tolist() for _ in range(4)])"
    printed = subprocess.run(
        [sys.executable, "-c", script], input=pickle.dumps(env), stdout=subprocess.PIPE, check=True
    )
    assert (
        printed.stdout.decode()
        == f"{[env.step(env.action_masks().argmax())[0].tolist() for _ in range(4)]}\n"
    )


def test_a_copy_of_tables_whose_opponent_failed_deals_each_its_own_game():
    failing = [True]

    @croupier.agent("fickle", game="uno")
    def fickle(view, question, random):
        if failing:
            raise KeyError(failing.pop())
        return question.legal[0]

    envs = croupier.gym.make_vec("uno", 8, ["fickle"])
    with pytest.raises(KeyError):
        _, info = envs.reset(seed=1)
        while True:
            *_, info = envs.step(info["action_mask"].argmax(axis=1))
    assert len(np.unique(copy.deepcopy(envs).reset()[0], axis=0)) == 8


def test_pad_is_no_size():
    with pytest.raises(TypeError, match="pad is True or False"):
        croupier.policy("mine", pad=64)


def test_what_cannot_be_copied_says_so(root):
    bot = {
        "type": "external",
        "params": {"command": [sys.executable, str(root / "tournaments/examples/bot.py")]},
    }
    for duplicate in (copy.deepcopy, pickle.dumps):
        with pytest.raises(ValueError, match="with a bot cannot be copied"):
            duplicate(croupier.gym.make("uno", [bot]))

    own = random.Random(1)
    croupier.agent("wayward")(lambda view, question, random: own.choice(question.legal))
    env = croupier.gym.make("spades", ["wayward"])
    env.reset(seed=1)
    play_on(env, 1)
    with pytest.raises(RuntimeError, match="does not go the same way twice"):
        copy.deepcopy(env)


def test_the_story_is_what_the_learners_seat_saw():
    env = croupier.gym.make("holdem", ["caller"], render_mode="ansi")
    env.reset(seed=1)
    assert env.render().count("is dealt") == 1 and "the learner  is dealt" in env.render()
    while not env.step(env.encoding.actions.index("call"))[2]:
        pass
    assert env.render().count("shows") == 2 and copy.deepcopy(env).render() == env.render()
    env.reset()
    assert "shows" not in env.render()

    table = croupier.pettingzoo.env("holdem", render_mode="ansi")
    table.reset(seed=1)
    assert "seat_2  is dealt" in table.render() and "seat_1  is dealt" not in table.render()
    with pytest.raises(croupier.InputError, match="render_mode"):
        croupier.gym.make("uno", render_mode="human")


def test_gymnasium_makes_a_game_by_its_id(root):
    single, many = (
        gymnasium.make("croupier/uno-v0", opponents=["greedy"]),
        gymnasium.make_vec("croupier/uno-v0", 3, opponents=["greedy"]),
    )
    assert isinstance(many, croupier.gym.VectorEnv)
    np.testing.assert_equal(single.reset(seed=1)[0], many.reset(seed=1)[0][0])
    exec((root / "tutorials/python_games/hearts.py").read_text(), {"__name__": "__main__"})
    assert gymnasium.make("croupier/hearts-v0").reset()[1]["action_mask"].sum() == 13


@pytest.mark.parametrize(
    "reward, values", [("win_rate", {0, 0.5, 1}), ("place", {-1, -1.5, -2}), ("score", range(-400, 231))]
)
def test_the_reward_is_the_measure_that_is_asked_for(reward, values):
    env = croupier.gym.make_vec("spades", 20, reward=reward)
    env.reset(seed=1)
    paid = {value for step in play_on(env, 30) for value in step[1][step[2]]}
    assert len(paid) > 1 and paid <= set(values) and (reward != "score" or min(paid) < -2)
    with pytest.raises(croupier.InputError, match='reward: unknown measure "wins"'):
        croupier.gym.make("spades", reward="wins")


def test_the_mask_can_be_in_the_observation():
    for env in (
        croupier.gym.make("uno", mask_in_observation=True),
        croupier.gym.make_vec("uno", 2, mask_in_observation=True),
    ):
        observation, info = env.reset(seed=1)
        assert (
            observation in env.observation_space and (observation["action_mask"] == info["action_mask"]).all()
        )
    table = croupier.pettingzoo.env("uno", mask_in_observation=False)
    table.reset(seed=1)
    assert table.last()[0] in table.observation_space("seat_1")


@pytest.mark.parametrize("game, seats", [("uno", 3), ("spades", 4), ("blackjack", 1), ("holdem", 3)])
def test_self_play_plays_the_games_of_a_pettingzoo_table(game, seats):
    tables, alone = croupier.gym.make_self_play(game, 3, seats=seats), croupier.pettingzoo.env(game, seats)
    observations, info = tables.reset(seed=5)
    alone.reset(seed=6)
    games = 0
    while games < 3:
        assert alone.agent_selection == f"seat_{info['seat'][1]}"
        np.testing.assert_equal(
            alone.last()[0], {"observation": observations[1], "action_mask": info["action_mask"][1]}
        )
        actions = info["action_mask"].argmax(axis=1)
        observations, rewards, terminated, _, info = tables.step(actions)
        alone.step(actions[1])
        assert rewards[1].tolist() == [*alone.rewards.values()] and terminated[1] == alone.last()[2]
        if terminated[1]:
            games += 1
            alone.reset()


def test_a_bad_batch_names_its_table_and_moves_none():
    tables = croupier.gym.make_self_play("uno", 4)
    _, info = tables.reset(seed=1)
    twin, legal = copy.deepcopy(tables), info["action_mask"].argmax(axis=1).tolist()
    illegal = info["action_mask"][2].argmin()
    for action, message in [
        (illegal, "its mask rules out"),
        (99, "there is no action 99"),
        ([1, 2], "an action is one"),
    ]:
        with pytest.raises(ValueError, match=f"table 2: {message}"):
            tables.step([*legal[:2], action, legal[3]])
    np.testing.assert_equal(tables.step(legal), twin.step(legal))


def test_pad_gives_one_shape_and_the_same_games():
    shapes = {False: set(), True: set()}
    results = []
    for pad, seen in shapes.items():
        croupier.policy("first", batch_size=16, pad=pad)(functools.partial(noting_shapes, seen))
        results.append(
            croupier.run({"game": "uno", "agents": ["first", "greedy"]}, games=100).data["variants"]
        )
        croupier.gym.make_vec("uno", 100, ["first"]).reset(seed=1)
    assert results[0] == results[1] and shapes[True] == {16} and {1, 16} <= shapes[False] <= set(range(17))


def noting_shapes(seen, observations, masks):
    seen.update([len(observations), len(masks)])
    return masks.argmax(axis=1)


@pytest.mark.parametrize("context", ["fork", "spawn"])
def test_gymnasiums_processes_play_as_our_vector_does(context):
    ours = croupier.gym.make_vec("uno", 2, ["greedy"])
    env = croupier.gym.make("uno", ["greedy"])
    theirs = gymnasium.vector.AsyncVectorEnv([lambda: copy.deepcopy(env)] * 2, context=context)
    steps = [envs.reset(seed=7) for envs in (ours, theirs)]
    for _ in range(60):
        np.testing.assert_equal(*steps)
        steps = [envs.step(steps[0][-1]["action_mask"].argmax(axis=1)) for envs in (ours, theirs)]
    theirs.close()


def test_supersuit_makes_vectors_of_both_kinds():
    envs = supersuit.gym_vec_env_v0(croupier.gym.make("uno", ["greedy"]), 3)
    _, info = envs.reset(seed=1)
    assert envs.step(info["action_mask"].argmax(axis=1))[0].shape == (3, croupier.encoding("uno").size)

    parallel = turn_based_aec_to_parallel(croupier.pettingzoo.env("holdem"))
    seats = supersuit.concat_vec_envs_v1(supersuit.pettingzoo_env_to_vec_env_v1(parallel), 3)
    observations, _ = seats.reset(seed=1)
    hands = 0
    for _ in range(30):
        observations, rewards, terminated, _, infos = seats.step(observations["action_mask"].argmax(axis=1))
        assert rewards.sum() == 0 and not any(info.get("illegal") for info in infos)
        hands += terminated.sum()
    assert hands > 0
