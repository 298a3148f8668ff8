name: Broken
