import copy

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import croupier

RACES = {"jump_in": True, "uno_call": True, "seven_zero": True}


def first_legal(info):
    return info["action_mask"].argmax(axis=-1)


def rewards_of(envs, games, choose=first_legal):
    """The rewards of each table's first games. Stopping at a total would favor short games."""
    _, info = envs.reset(seed=1)
    found = [[] for _ in range(envs.num_envs)]
    while min(map(len, found)) < games:
        _, rewards, terminated, truncated, info = envs.step(choose(info))
        for table in np.flatnonzero(terminated | truncated):
            found[table].append(rewards[table])
    return np.array([each[:games] for each in found])


@pytest.mark.filterwarnings("error")
def test_gymnasium_accepts_every_game(game):
    check_env(croupier.gym.make(game))


def test_pettingzoo_accepts_every_game(game):
    api_test(croupier.pettingzoo.env(game, seats=4), num_cycles=300)
    seed_test(lambda: croupier.pettingzoo.env(game), num_cycles=100)


def test_both_accept_races_and_plugins(kuhn):
    api_test(croupier.pettingzoo.env("uno", seats=3, rules=RACES), num_cycles=300)
    api_test(croupier.pettingzoo.env("kuhn", plugins=[kuhn]))
    check_env(croupier.gym.make("kuhn", ["equilibrium"], plugins=[kuhn]))


@pytest.mark.parametrize("threads", [1, 3])
def test_a_vector_plays_as_single_environments_do(game, threads):
    croupier.policy("any")(lambda observations, masks: masks)
    ours = croupier.gym.make_vec(game, 5, ["any"], threads=threads)
    theirs = gymnasium.vector.SyncVectorEnv([lambda: croupier.gym.make(game, ["any"])] * 5)
    steps = [envs.reset(seed=7) for envs in (ours, theirs)]
    for _ in range(300):
        np.testing.assert_equal(*steps)
        steps = [envs.step(first_legal(steps[0][-1])) for envs in (ours, theirs)]


@pytest.mark.parametrize(
    "game, opponent, measure", [("uno", "greedy", "win_rate"), ("holdem", "random", "score")]
)
def test_the_mean_reward_is_the_tournaments_figure(game, opponent, measure):
    """In hold'em, that takes counting the hands that the opponent folds before the learner is asked."""

    @croupier.policy("first")
    def first(observations, masks):
        return masks.argmax(axis=1)

    standings = croupier.run({"game": game, "agents": ["first", opponent], "games": 100_000}).table()
    row = standings.set_index("agent").loc["first"]
    rewards = rewards_of(croupier.gym.make_vec(game, 1000, [opponent]), 40)
    error = np.hypot(rewards.std() / np.sqrt(rewards.size), (row[f"{measure}_high"] - row[measure]) / 1.96)
    assert abs(rewards.mean() - row[measure]) < 4 * error


def test_a_better_partner_and_a_faster_reaction_earn_more():
    def mean(game, choose, **settings):
        return rewards_of(croupier.gym.make_vec(game, 200, **settings), 2, choose).mean()

    def bid_three(info):
        return np.where(info["action_mask"][:, 56], 56, first_legal(info))

    assert croupier.encoding("spades").actions[56] == "3"
    assert mean("spades", bid_three, partner="steady") > mean("spades", bid_three, partner="random") + 0.1

    rates = []
    for reaction in ("100ms", "900ms"):
        croupier.policy("slapper")(lambda observations, masks: observations[:, 0].astype(int))
        envs = croupier.gym.make_vec("heart_attack", 50, ["slapper"], reaction=reaction)
        observations, _ = envs.reset(seed=1)
        rewards = []
        while len(rewards) < 100:
            observations, reward, terminated, _, _ = envs.step(observations[:, 0].astype(int))
            rewards += list(reward[terminated])
        rates.append(np.mean(rewards))
    assert rates[0] > 0.9 and rates[1] < 0.1


def test_an_illegal_action_forfeits_and_a_cap_truncates():
    env = croupier.gym.make("holdem", ["caller"])
    _, info = env.reset(seed=1)
    assert env.action_masks().tolist() == info["action_mask"].astype(bool).tolist()
    _, reward, terminated, truncated, info = env.step(env.encoding.actions.index("pass"))
    assert (reward, terminated, truncated, info["illegal"]) == (-200, True, False, True)

    env = croupier.gym.make("war", rules={"max_turns": 3})
    _, info = env.reset(seed=1)
    terminated = truncated = False
    while not (terminated or truncated):
        _, reward, terminated, truncated, info = env.step(first_legal(info))
    assert (reward, terminated, truncated, info["illegal"]) == (0.5, False, True, False)


def test_chips_are_conserved_among_pettingzoos_agents():
    env = croupier.pettingzoo.env("holdem", seats=5)
    rng = np.random.default_rng(1)
    for seed in range(30):
        env.reset(seed=seed)
        rewards = []
        for _ in env.agent_iter():
            _, reward, terminated, _, info = env.last()
            rewards += [reward] * terminated
            env.step(None if terminated else rng.choice(np.flatnonzero(info["action_mask"])))
        assert len(rewards) == 5 and sum(rewards) == 0 and any(rewards)


def test_no_array_changes_under_the_user():
    envs = croupier.gym.make_vec("uno", 8)
    _, info = envs.reset(seed=1)
    kept = []
    for _ in range(30):
        *arrays, info = envs.step(first_legal(info))
        kept += [(array, array.copy()) for array in [*arrays, *info.values()]]
    envs.close()
    assert all((array == then).all() for array, then in kept)


@pytest.mark.parametrize(
    "make, action",
    [
        (lambda: croupier.gym.make("uno"), lambda value: value),
        (lambda: croupier.gym.make_vec("uno", 2), lambda value: [value, value]),
        (lambda: croupier.pettingzoo.env("uno"), lambda value: value),
    ],
)
def test_misuse_is_a_clear_error(make, action):
    env = make()
    with pytest.raises(RuntimeError, match="call reset"):
        env.step(action(1))
    env.reset(seed=1)
    for value, error, message in [
        (74, ValueError, "no action 74; the actions are 0 to 73"),
        (-1, ValueError, "no action -1"),
        (1.0, TypeError, "must be integers"),
        ("R5", TypeError, "must be integers"),
        (None, TypeError, "must be integers"),
        ([1, 2], ValueError, "not an array of shape"),
    ]:
        with pytest.raises(error, match=message):
            env.step(action(value))
    with pytest.raises(ValueError, match="a seed must be"):
        env.reset(seed=-1)
    with pytest.raises(TypeError, match="cannot be copied"):
        copy.copy(env)
    env.step(action(1))
    env.close()
    with pytest.raises(RuntimeError, match="closed"):
        env.step(action(1))
    with pytest.raises(RuntimeError, match="closed"):
        env.reset()


def test_after_an_opponents_exception_a_reset_goes_on():
    meddling = [True]

    @croupier.agent("meddler")
    def meddler(view, question, random):
        return envs.reset() if meddling else question.legal[0]

    envs = croupier.gym.make_vec("uno", 16, ["meddler"], threads=2)
    with pytest.raises(RuntimeError, match="in the middle of a step"):
        envs.reset(seed=1)
    with pytest.raises(RuntimeError, match="call reset"):
        envs.step([1] * 16)
    meddling.clear()
    assert rewards_of(envs, 1).shape == (16, 1)


@pytest.mark.parametrize(
    "game, settings, message",
    [
        ("unno", {}, 'game: unknown game "unno"; did you mean "uno"'),
        ("uno", {"opponents": ["greedy", "gredy"]}, 'opponents.2: unknown agent type "gredy"'),
        ("uno", {"rules": {"stack": True}}, 'rules.stack: unknown rule "stack"'),
        ("uno", {"seats": 11}, "seats: "),
        ("uno", {"partner": "greedy"}, "partner: uno has no teams"),
        ("blackjack", {"seats": 1, "opponents": ["basic"]}, "opponents: a table of one seat"),
        ("uno", {"num_envs": 0}, "from 1 to 65536 tables"),
    ],
)
def test_a_wrong_setting_names_its_place(game, settings, message):
    with pytest.raises(croupier.InputError, match=message):
        croupier.gym.make_vec(game, **settings)


def test_an_opponents_forfeit_is_not_silent():
    command = ["sh", "-c", "while read line; do echo nonsense; done"]
    env = croupier.gym.make("uno", [{"type": "external", "params": {"command": command}}])
    _, info = env.reset(seed=1)
    with pytest.warns(UserWarning, match="opponent 1 forfeited a game"):
        while not (step := env.step(first_legal(info)))[2]:
            info = step[-1]


def test_editing_a_mask_changes_no_other():
    env = croupier.gym.make("uno")
    _, info = env.reset(seed=1)
    info["action_mask"][:] = 0
    assert env.action_masks().any()
