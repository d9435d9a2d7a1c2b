"""What is done with a release: tasks, rewards, the RL environment, the harness and the realism study."""
