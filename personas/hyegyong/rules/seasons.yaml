# The season's sweet, once the tea table has been set.
format: 1

rules:
  - id: sweet-of-the-season
    on: activity-done
    when: { with: seasons, activity: tea }
    once: true
    then: [mention: seasonal-sweet]
