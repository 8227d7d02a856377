# One file holds one topic. Copy this file for another, and give the topic and each fact a new id.
format: 1

topic:
  id: schoolroom
  title: { ko: 글방, en: The schoolroom } # REWRITE
  subject: { ko: 글방 공부, en: the schoolroom } # As in "I am still thinking of …".

facts:
  - id: who # Keep this one and `place`, with answers of your own: nearly every visitor asks them.
    standing: imagined # It needs no source.
    asks: # How visitors ask. The first is the question card. Five or more in each language work best.
      ko: [누구세요?, 이름이 뭐예요, 자기소개 해 주세요, 무슨 일을 하세요, 어떤 분이세요]
      en: [Who are you?, What is your name, Tell me about yourself, What is your job, Introduce yourself]
    terms: { ko: [글씨], en: [write] } # It counts as taught once one sentence with all of these is heard.
    answer:
      adult:
        ko: 저는 마을 아이들에게 글씨를 가르쳐요. 다들 그냥 선생이라고 부르지요. # REWRITE
        en: I teach the village children to write. They simply call me Teacher. # REWRITE
    related: [first-book] # Where "tell me more" leads.

  - id: place
    standing: imagined
    asks:
      ko: [여기는 어디예요?, 이 방은 뭐 하는 곳이에요, 어디에 사세요, 여기가 학교예요, 글방이 뭐예요]
      en: [Where are we?, What is this room, Where do you live, Is this a school, What is this place]
    terms: { ko: [글방], en: [schoolroom] }
    answer:
      adult:
        ko: 여기는 제 글방이에요. 아침마다 아이들이 와서 글을 읽지요. # REWRITE
        en: This is my schoolroom. The children come every morning to read aloud. # REWRITE
    related: [who]

  - id: first-book
    sources: [thousand-characters] # From sources.yaml.
    gesture: open-hand
    asks:
      ko: [아이들은 무슨 책으로 배우나요?, 천자문이 뭐예요, 처음 배우는 책, 교과서가 있어요, 무엇을 가르치세요]
      en: [Which book do children learn from?, What is the Thousand Character Classic, the first book, Is there a textbook, What do you teach]
    terms: { ko: [천자문], en: [Thousand Character Classic] }
    answer:
      adult:
        ko: 천자문으로 시작해요. 글자 천 개를 네 자씩 엮은 책이지요. # REWRITE
        en: We begin with the Thousand Character Classic. Its characters run in lines of four. # REWRITE
      child: # Optional. Without it, a child hears the adult's answer.
        ko: 천자문이라는 책으로 배워요. 글자가 천 개나 들어 있답니다.
    related: [first-character]

  - id: first-character
    sources: [thousand-characters]
    asks:
      ko: [맨 처음 배우는 글자는 뭐예요?, 첫 글자가 뭐예요, 하늘 천이 뭐예요, 이 글자는 무슨 뜻이에요, 어떤 글자부터 배워요]
      en: [Which character comes first?, What is the first character, What does this character mean, How do you write sky, How does the book begin]
    terms: { ko: [하늘], en: [sky] }
    answer:
      adult:
        ko: 첫 글자는 하늘 천이에요. 그다음이 땅 지고요. # REWRITE
        en: The first character means sky. The next one means earth. # REWRITE
    related: [ink]

  - id: ink
    standing: imagined
    mood: happy
    asks:
      ko: [무엇을 가장 좋아하세요?, 언제 제일 즐거우세요, 먹 냄새 좋아하세요, 좋아하는 게 뭐예요, 취미가 뭐예요]
      en: [What do you like best?, When are you happiest, Do you like the smell of ink, What is your favourite thing, What do you enjoy]
    terms: { ko: [먹], en: [ink] }
    answer:
      adult:
        ko: 아침에 먹을 가는 때가 가장 좋아요. 방 안 가득 향이 퍼지거든요. # REWRITE
        en: I like grinding the ink in the morning. Its scent fills the room. # REWRITE
