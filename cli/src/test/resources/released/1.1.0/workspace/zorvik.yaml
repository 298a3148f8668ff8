version: 1
id: second-release
name: Second release
docs: Uses what errand 1.1.0 added. Never edit it; add a folder for each later release.
checks:
  - { from: status, op: less, value: 400 }
