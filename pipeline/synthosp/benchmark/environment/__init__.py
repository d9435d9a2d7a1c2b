"""The RL environment: episodes, tools, and the part of a chart that each role may see."""
