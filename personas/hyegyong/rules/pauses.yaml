# What she may bring up in the lull after an activity. She makes one offer in a lull: the first here that
# holds. `spare` keeps each from taking an activity's time, and `side-story` allows one of those in a visit.
format: 1

rules:
  - id: activity-counted
    on: activity-done
    then: [count: activities]
  - id: turn-counted
    when: { move: [ask, greet, thank, chat, tell-name, tell-story], fresh: true }
    then: [count: turns]

  - id: memory-invited
    on: pause
    when: { with: memoir, atLeast: { activities: 2 }, spare: 45 }
    onceAmong: memory
    then: [offer: memory]
  - id: memory-invited-at-last
    on: pause
    when: { with: memoir, last: true, spare: 30 }
    onceAmong: memory
    then: [offer: memory]

  - id: cabinet-shown
    on: pause
    when: { with: tokens, spare: 60, unmarked: cabinet-seen }
    then: [say: cabinet-explained, offer: cabinet]

  - id: thimble-lost
    on: pause
    when: { with: stories, atLeast: { gifts: 3 }, unmarked: thimble-found, spare: 50 }
    onceAmong: side-story
    then: [offer: thimble]
  - id: feast-on-return
    on: pause
    when: { with: stories, returning: true, unmarked: feast-laid, spare: 50 }
    onceAmong: side-story
    then: [offer: feast]
  - id: feast-after-all
    on: pause
    when: { with: stories, allDone: true, unmarked: feast-laid, spare: 50 }
    onceAmong: side-story
    then: [offer: feast]
  - id: quarrel-breaks-out
    on: pause
    when: { with: stories, below: { tie-sundeok-okbun: 30 }, unmarked: quarrel-ended, spare: 50 }
    onceAmong: side-story
    then: [offer: quarrel]
  # She confides only in someone who has spoken with her.
  - id: letter-confided
    on: pause
    when: { with: stories, stage: [friend, close, confidant], atLeast: { turns: 2 }, unmarked: letter-sent, spare: 50 }
    onceAmong: side-story
    then: [offer: private-letter]
