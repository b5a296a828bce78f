import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.wrappers import RescaleObservation
from pettingzoo.test import api_test, seed_test
from pettingzoo.utils import BaseWrapper, average_total_reward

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


def test_pettingzoos_own_tools_find_the_mask(game):
    pytest.importorskip("pettingzoo", "1.28")  # Before that, its tool never asked for the observation.

    class Watched(BaseWrapper):
        def step(self, action):
            super().step(action)
            assert not any(info["illegal"] for info in self.infos.values())

    env = croupier.pettingzoo.env(game)
    env.reset(seed=1)
    total = average_total_reward(Watched(env), max_episodes=5)
    assert game in ("holdem", "blackjack", "video_poker") or total == pytest.approx(
        2 if game == "spades" else 1
    )


def test_only_the_agent_to_choose_has_legal_actions_and_info_agrees():
    env = croupier.pettingzoo.env("uno", seats=3, rules=RACES)
    env.reset(seed=1)
    for chooser in env.agent_iter():
        observation, _, terminated, _, _ = env.last()
        for agent in env.agents:
            seen = env.observe(agent)
            assert seen in env.observation_space(agent)
            assert (seen["action_mask"] == env.infos[agent]["action_mask"]).all()
            assert terminated or seen["action_mask"].any() == (agent == chooser)
        env.step(None if terminated else first_legal(observation))


@pytest.mark.filterwarnings("error")
def test_rescaling_keeps_every_feature_that_varies(game):
    plain = croupier.gym.make(game)
    rescaled = RescaleObservation(croupier.gym.make(game), np.float32(-1), np.float32(1))
    plain.action_space.seed(1)
    steps, seen = [env.reset(seed=1) for env in (plain, rescaled)], []
    for _ in range(300):
        seen.append([step[0] for step in steps])
        action = plain.action_space.sample(steps[0][-1]["action_mask"])
        steps = [env.step(action) for env in (plain, rescaled)]
        if steps[0][2]:
            steps = [env.reset() for env in (plain, rescaled)]
    before, after = np.swapaxes(seen, 0, 1)
    assert np.ptp(before, axis=0).any()
    assert ((np.ptp(before, axis=0) > 0) == (np.ptp(after, axis=0) > 0)).all()
    assert np.abs(after).max() == pytest.approx(1)


def test_bounds_follow_the_rules():
    env = croupier.gym.make("holdem", rules={"stacks": [100, 1000]})
    stacks = env.encoding.features["stacks"]
    assert set(env.observation_space.low[stacks]) == {0} and set(env.observation_space.high[stacks]) == {10}


def test_a_python_feature_is_unbounded_unless_the_game_bounds_it(root, tmp_path):
    features = """
        out.add("free", 7)
        out.add_list("held", [3, 4], bounds=(1, 13))
        out.add_by_seat("seats", lambda seat: seat, bounds=(1, 4))
        out.add_cards(name, cards)
"""
    text = (root / "tutorials/python_games/hearts.py").read_text()
    (tmp_path / "hearts.py").write_text(text.replace("out.add_cards(name, cards)\n", "pass" + features))
    env = croupier.gym.make("hearts", plugins=["hearts.py"])
    bounds = np.column_stack([env.observation_space.low, env.observation_space.high]).tolist()
    assert bounds == [[-np.inf, np.inf]] + [[1, 13]] * 2 + [[0, 4]] * 4 + [[0, 1]] * (52 + 2)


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


def test_an_illegal_action_forfeits():
    env = croupier.gym.make("holdem", ["caller"])
    _, info = env.reset(seed=1)
    assert env.action_masks().tolist() == info["action_mask"].astype(bool).tolist()
    _, reward, terminated, truncated, info = env.step(env.encoding.actions.index("pass"))
    assert (reward, terminated, truncated, info["illegal"]) == (-200, True, False, True)


@pytest.mark.parametrize("max_turns, unfinished", [(3, True), (100_000, False)])
def test_a_capped_game_is_paid_and_not_truncated(max_turns, unfinished):
    """A learner adds the value of the last observation to the reward of a truncated game."""
    rules, shares = {"max_turns": max_turns}, [0.5] if unfinished else [0, 1]
    for env in (croupier.gym.make("war", rules=rules), croupier.gym.make_vec("war", 1, rules=rules)):
        _, info = env.reset(seed=1)
        paid, terminated = 0, False
        while not terminated:
            _, reward, terminated, truncated, info = env.step(first_legal(info))
            paid += reward
            assert not truncated and info["unfinished"] == (terminated and unfinished)
        assert paid in shares

    env = croupier.pettingzoo.env("war", rules=rules)
    env.reset(seed=1)
    paid = dict.fromkeys(env.agents, 0)
    for agent in env.agent_iter():
        observation, reward, terminated, truncated, info = env.last()
        paid[agent] += reward
        assert not truncated and info["unfinished"] == (terminated and unfinished)
        env.step(None if terminated else first_legal(observation))
    assert sum(paid.values()) == 1 and paid["seat_1"] in shares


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
