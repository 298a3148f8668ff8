# Set ERRAND_SECRET_password as a masked variable of the project.
stages: [test, report]

default:
  image: registry.example.com/errand:1.1.0

api-tests:
  stage: test
  parallel: 3
  script:
    - errand run api --exchanges failed --shard "$CI_NODE_INDEX/$CI_NODE_TOTAL" --reporter "json=shard-$CI_NODE_INDEX.json"
  artifacts:
    when: always
    paths: [shard-*.json]

api-report:
  stage: report
  when: always
  script:
    - errand merge shard-*.json --junit results.xml --reporter html=report.html
  artifacts:
    when: always
    paths: [report.html]
    reports:
      junit: results.xml
