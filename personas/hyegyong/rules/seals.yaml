# What earns the seals of the visit itself. The others are earned in the files beside this one.
# A seal is stamped in the room without a word, unless it is the first or brings a title.
format: 1

rules:
  - id: seal-for-bow
    on: activity-done
    when: { activity: greeting }
    then: [seal: first-bow]
  - id: seal-for-plaque
    on: activity-done
    when: { activity: calligraphy }
    then: [seal: first-plaque]
  - id: seal-for-letter
    on: activity-done
    when: { activity: letter }
    then: [seal: first-letter]
  - id: seal-for-tea
    on: activity-done
    when: { activity: tea }
    then: [seal: first-tea]
  - id: seal-for-all
    on: activity-done
    when: { allDone: true }
    then: [seal: four-courtesies]

  - id: question-counted
    when: { move: ask, fresh: true }
    then: [count: questions]
  - id: seal-for-questions
    on: count
    when: { atLeast: { questions: 5 } }
    then: [seal: eager-learner]

  - id: seal-explained
    on: seal
    when: { thing: [first-bow, first-plaque, first-letter, first-tea], returning: false }
    once: true
    then: [mention: first-seal]
  - id: title-given
    on: seal
    when: { thing: [first-plaque, peacemaker, trusted] }
    then: [mention: title-given]

  - id: seals-asked
    when: { intent: which-seals, with: seals }
    then: [reply: seals-held]

  # One card leads to all that can be asked of court life.
  - id: menu-opened
    when: { intent: court-matters, with: [circle, seals, tokens] }
    then: [offer: court-matters]

offers:
  - id: court-matters
    ask: court-matters
    choices:
      - id: seals
        when: { with: seals }
        label: { ko: 어떤 낙관을 받았나요?, en: Which seals have I earned? }
        words: { ko: [낙관, 도장], en: [seals, stamps] }
        then: [say: seals-held]
      - id: holdings
        when: { with: tokens }
        label: { ko: 제가 가진 것은요?, en: What do I have? }
        then: [say: holdings]
      - id: cabinet
        when: { with: tokens, spare: 30 }
        label: { ko: 장 안에 무엇이 있나요?, en: What is in the cabinet? }
        words: { ko: [장], en: [cabinet] }
        then: [offer: cabinet]
      - id: household
        when: { with: circle }
        label: { ko: 나인들은 잘 지내나요?, en: How are your attendants getting on? }
        words: { ko: [나인], en: [attendants] }
        then: [say: household, count: household-asked]
      - id: leave
        label: { ko: 아니에요, en: Never mind }
