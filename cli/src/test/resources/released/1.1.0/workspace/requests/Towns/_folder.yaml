seq: 4
dataFile: data/towns.csv
variables:
  - { key: area, value: west }
settings:
  followRedirects: false
