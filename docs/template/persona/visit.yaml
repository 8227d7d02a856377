# The shape of one visit.
format: 1

seconds:
  shortest: 210 # The talk is drawn out until a visit lasts this long.
  longest: 420 # Activities are dropped to keep to this. Allow about 150 more for each one that you add.
  closing: 40 # Kept back for the closing.
  patience: 12 # How long to wait for an answer.
  hint: 18 # How long hands may be still before help comes.
  hold: 120 # How long to wait for staff with a visitor in distress.

# The ids of files in activities/, in the order that they are offered.
activities: [writing]

# A mission is learnt once the visitor has heard all its facts.
missions:
  - id: first-lesson
    title: { ko: 글방의 첫 공부, en: A first lesson } # REWRITE
    facts: [first-book, first-character]

# The facts on the first question cards.
starters: [who, first-book, ink]

# When a question surely matches a fact, its first sentence is said at once while a model goes on.
opensAtOnce: true

memory:
  windowTurns: 16
  episodesKept: 20
  episodesInPrompt: 8
  weights: { recency: 1.2, importance: 1.8, relevance: 1.3 }
  recallShare: 0.3

# Points out of 100. rules.yaml says what earns them.
rapport:
  start: 10
  stages: { stranger: 0, acquaintance: 20, friend: 40, close: 70, confidant: 90 }
