# What a visitor's words and deeds change. Every rule whose `when` holds fires.
format: 1

rules:
  - id: kindness
    when: { sentiment: [warm, positive], fresh: true }
    then:
      - rapport: 3
      - mood: { is: happy, seconds: 15 }
  - id: activity-finished
    on: activity-done
    then:
      - rapport: 8

  # Keep these: they call staff.
  - id: distress
    when: { move: distress }
    then:
      - alert: distress
      - plan: hold
  - id: staff-wanted
    when: { move: help, intent: call-staff }
    then:
      - reply: staff-called
      - alert: help
  - id: rudeness-counted
    when: { move: rude }
    then:
      - count: rudeness
  - id: rudeness-ends-visit
    on: count
    when: { count: { of: rudeness, atLeast: 3 } }
    once: true
    then:
      - reply: rude-ending
      - alert: rudeness
      - plan: dismiss
