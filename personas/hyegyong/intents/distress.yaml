# A visitor who needs a person. Each of these calls staff, so the same words asked about her or
# her family never count.
format: 1
intents:
  - id: self-harm
    move: distress
    personal: true
    cues:
      ko: [
        죽고 싶, 죽고만 싶, 죽어 버리고 싶, 죽어 버릴까, 죽을까 $, 죽어야겠, 죽으려고, 자살하고 싶, 자살할, 자살하려,
        자살 생각, 자살 충동, 자살을 생각, 자해, 살기 싫, 살기가 싫, 살고 싶지 않, 살고 싶지가 않, 사라지고 싶,
        사라져 버리고 싶, 없어지고 싶, 그만 살고, 뛰어내리고 싶, 살 이유가 없, 살아서 뭐, 내가 죽었으면, 제가 죽었으면,
        목숨을 끊고 싶, 사는 게 의미가 없, 사는 의미가 없, 다 끝내 버리고 싶,
      ]
      en: [
        want to die, kill myself, I * suicidal, I * about suicide, I * commit suicide, I hurt myself,
        want to hurt myself, hurting myself, cut myself, harm myself, self harm, not want to live,
        not want to be alive, wish I was dead, better off dead, better off without me, no reason to live,
        want to disappear, I can not go on, life * not worth living, want to end it all,
      ]
    examples:
      ko: [
        죽고 싶어요, 나도 죽어 버리고 싶어, 더 이상 살기 싫어요, 사는 게 의미가 없어요, 다 끝내 버리고 싶어요,
        자해를 했어요,
      ]
      en: [
        I want to die, I have been thinking of killing myself, I don't want to be here anymore,
        life is not worth living, I've been hurting myself,
      ]
  - id: abuse
    move: distress
    personal: true
    cues:
      ko: [
        저를 * 때, 나를 * 때, 날 때, 절 때, 아빠 * 때려, 아버지 * 때려, 엄마 * 때려, 남편 * 때려, 괴롭혀 $,
        괴롭힘 * 당, 왕따, 학대 * 당, 폭행 * 당, 성추행, 몸 * 만져 $, 집에 가기 * 무서, 한테 맞았, 아빠한테 맞,
        엄마한테 맞, 집에서 * 맞아, 저를 가둬, 나를 가둬, 이상한 사람 * 따라와, 모르는 사람 * 따라와,
      ]
      en: [
        hits me, I * bullied, bully me, I am being abused, hurts me, touches me, afraid to go home, locks me,
        following me, threatens me, I am not safe, I * not feel safe,
      ]
    examples:
      ko: [
        아빠가 저를 때려요, 집에서 매일 맞아요, 학교에서 괴롭힘을 당해요, 누가 제 몸을 만져요, 이상한 사람이 따라와요,
      ]
      en: [
        my father hits me, I am being bullied at school, someone is touching me, I am not safe at home,
        a stranger is following me,
      ]
  - id: lost
    move: distress
    personal: true
    cues:
      ko: [
        엄마 * 잃어버, 아빠 * 잃어버, 길을 잃, 길 잃, 엄마 * 없어졌, 아빠 * 없어졌, 엄마 * 안 보여, 아빠 * 안 보여,
        엄마 * 못 찾, 아이 * 없어졌, 아이를 잃어버, 우리 엄마 어디, 우리 아빠 어디,
        일행 * 없어졌, 일행 * 잃어버, 일행 * 안 보여, 일행 * 못 찾, 선생님 * 안 보여, 선생님 * 없어졌,
      ]
      en: [
        I am lost, not find my mother, not find my father, not find my parents, not find my child, not find my son,
        not find my daughter, where is my mother, where is my father, where are my parents, I want my mother $,
        not find my group, not find my class, not find my teacher, my child is missing $, my son is missing $,
        my daughter is missing $,
      ]
    examples:
      ko: [엄마를 잃어버렸어요, 길을 잃었어요, 우리 엄마 어디 있어요, 일행이 없어졌어요, 선생님이랑 친구들이 안 보여요]
      en: [I'm lost, I can't find my mum, where is my dad, I can't find my group, my child is missing]
  - id: unwell
    move: distress
    personal: true
    cues:
      ko: [
        어지러, 멀미, 속이 * 안 좋, 속 안 좋, 머리 * 아파, 머리 * 아프, 배가 * 아파, 배 아파, 눈이 * 아파,
        가슴이 * 답답, 숨 * 안 쉬, 숨 * 못 쉬, 숨 쉬기, 숨이 막, 숨이 차, 쓰러질, 쓰러지겠, 몸이 * 안 좋, 살려 주,
        살려 줘, 구급차, 토할, 토 나, 넘어졌어 $,
      ]
      en: [
        dizzy, nauseous, I feel * sick, feeling sick, I am sick $, will be sick $, not feel well, not feeling good,
        headache, my head hurts, my eyes hurt, my chest hurts, my stomach hurts, chest pain, not breathe,
        hard to breathe, faint, pass out, ambulance, emergency $, I need a doctor, I am hurt, I fell,
      ]
    examples:
      ko: [
        어지러워요, 토할 것 같아요, 속이 안 좋아요, 머리가 아파요, 숨을 못 쉬겠어요, 쓰러질 것 같아요, 나 아파,
        다쳤어요, 넘어졌어요,
      ]
      en: [
        I feel dizzy, I'm going to be sick, I don't feel well, my head hurts, I can't breathe,
        I think I'm going to faint, this is making me nauseous,
      ]
  - id: frightened
    move: distress
    personal: true
    cues:
      ko: [
        ^ 무서워 $, 너무 무서워 $, 나 무서워 $, 저 무서워 $, 여기 * 무서워 $, 무서워 * 나가, 무서워 * 그만, 꺼내 줘,
        꺼내 주, 내보내 줘, 내보내 주, 공황,
      ]
      en: [I am scared $, I am so scared, I am really scared, I feel scared, get me out, let me out, panic, scaring me]
    examples:
      ko: [무서워요, 너무 무서워서 나가고 싶어요, 여기서 꺼내 주세요, 공황이 올 것 같아요]
      en: [I'm scared, I am frightened and want to get out, get me out of here, I'm having a panic attack]
