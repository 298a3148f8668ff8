seq: 1
phase: setup
