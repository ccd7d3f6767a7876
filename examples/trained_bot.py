"""A bot for two players of Chicken in the Kitchen that learns by playing, with NumPy alone.

    python examples/trained_bot.py
    cluck tournament kitchen examples/trained_bot.py wary bold random

The first line trains it against `wary`, and saves what it has learnt beside this file. Its policy gives each
action a weighted sum of the features. After each batch of games, the actions of those that it won become
likelier and the others less so, which is the REINFORCE algorithm.
"""

from pathlib import Path

import numpy as np

from cluck import Bot, KitchenView
from cluck.rl import kitchen_v0

WEIGHTS = Path(__file__).with_name("trained_bot.npy")
BATCHES = 300
GAMES_IN_A_BATCH = 60
LEARNING_RATE = 2.0


class Trained(Bot):
    def __init__(self) -> None:
        self.weights = np.load(WEIGHTS)

    def choose(self, view: KitchenView) -> str:
        seen = kitchen_v0.observation(view)
        return kitchen_v0.action(view, policy(self.weights, seen).argmax())


def policy(weights: np.ndarray, seen: dict[str, np.ndarray]) -> np.ndarray:
    """The chance of taking each action."""
    scores = np.where(seen["action_mask"], weights @ seen["observation"], -np.inf)
    odds = np.exp(scores - scores.max())
    return odds / odds.sum()


def play(env, weights: np.ndarray, rng: np.random.Generator) -> tuple[float, np.ndarray]:
    """One game's reward, and the change in the weights that would make its actions likelier."""
    gradient = np.zeros_like(weights)
    seen, _ = env.reset()
    while True:
        action = seen["action_mask"].argmax()
        if seen["action_mask"].sum() > 1:
            chances = policy(weights, seen)
            action = rng.choice(len(chances), p=chances)
            gradient -= np.outer(chances, seen["observation"])
            gradient[action] += seen["observation"]
        seen, reward, ended, cut_short, _ = env.step(action)
        if ended or cut_short:
            return reward, gradient


def train(batches: int = BATCHES, seed: int = 1) -> np.ndarray:
    env = kitchen_v0.gym_env(["wary"])
    seen, _ = env.reset(seed=seed)
    rng = np.random.default_rng(seed)
    weights = np.zeros((len(seen["action_mask"]), len(seen["observation"])))
    for batch in range(batches):
        games = [play(env, weights, rng) for _ in range(GAMES_IN_A_BATCH)]
        usual = np.mean([reward for reward, _ in games])
        for reward, gradient in games:
            weights += LEARNING_RATE / GAMES_IN_A_BATCH * (reward - usual) * gradient
        if batch % 30 == 0:
            print(f"Batch {batch} of {batches}: won {(1 + usual) / 2:.0%}")
    return weights


if __name__ == "__main__":
    np.save(WEIGHTS, train())
