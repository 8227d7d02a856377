# Three timed tasks, for school groups. A timer ends nothing: a slower attempt is praised as ever.
format: 1

rules:
  - id: bow-timed
    on: attempt
    when: { with: challenges, activity: greeting, unmarked: swift-bow }
    then: [timer: 45, mention: challenge]
  - id: bow-in-time
    on: verdict
    when: { activity: greeting, accepted: true, inTime: true }
    then: [mark: swift-bow, add: { tokens: 15 }, mention: challenge-met, count: challenges-met]

  - id: plaque-timed
    on: attempt
    when: { with: challenges, activity: calligraphy, unmarked: swift-brush }
    then: [timer: 60, mention: challenge]
  - id: plaque-in-time
    on: verdict
    when: { activity: calligraphy, accepted: true, inTime: true }
    then: [mark: swift-brush, add: { tokens: 20 }, mention: challenge-met, count: challenges-met]

  - id: tea-timed
    on: attempt
    when: { with: challenges, activity: tea, unmarked: swift-tea }
    then: [timer: 90, mention: challenge]
  - id: tea-in-time
    on: verdict
    when: { activity: tea, accepted: true, inTime: true }
    then: [mark: swift-tea, add: { tokens: 25 }, mention: challenge-met, count: challenges-met]

  - id: all-in-time
    on: count
    when: { atLeast: { challenges-met: 3 } }
    then: [seal: quick-hands]
