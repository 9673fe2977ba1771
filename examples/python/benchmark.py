"""Measures the environments' steps a second, on one core, under random masked play of new games.

The CPU time covers the whole loop as a user would write it: `gymnasium.make`'s wrappers, sampling an action from the
mask, the step with its observation and its next mask, and each reset. Build in release, as `pip install` does.
"""

import argparse
import time

import gymnasium

import blunderdark  # noqa: F401 (It registers the environments.)


def measure(name: str, steps: int, episode_steps: int) -> str:
    env = gymnasium.make(name, max_steps=episode_steps)
    env.action_space.seed(1)
    episodes, began = 1, time.process_time()
    _, info = env.reset(seed=1)
    for _ in range(steps):
        _, _, terminated, truncated, info = env.step(env.action_space.sample(info["action_mask"]))
        if terminated or truncated:
            _, info = env.reset()
            episodes += 1
    seconds = time.process_time() - began
    return f"{name}: {steps / seconds:,.0f} steps a second ({steps:,} steps, {episodes} episodes, {seconds:.1f} s)"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Measures the environments' steps a second under random masked play.")
    parser.add_argument("--steps", type=int, default=100_000, help="how many steps to take in each environment")
    parser.add_argument("--episode-steps", type=int, default=100_000, help="the environments' `max_steps`")
    arguments = parser.parse_args()
    for name in ("blunderdark/Dungeon-v0", "blunderdark/Farm-v0"):
        print(measure(name, arguments.steps, arguments.episode_steps))
