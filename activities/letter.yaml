# A letter, composed part by part, by voice or from phrase cards. She answers what it says and never grades a feeling.
format: 1
id: letter
kind: letter
# The English title is also spoken inside her sentences, so it begins with a small letter.
title: { ko: 편지 쓰기, en: writing a letter }
label:
  ko: 혜경궁의 편지와 고르는 글귀는 옛 편지의 격식을 본떠 오늘날의 말로 새로 지은 것입니다. 옛 한글 편지는 오른쪽부터 세로로 썼습니다.
  en: Her letter and the phrase cards are newly written, in today's language, after the form of old letters. Korean letters ran in columns, from the right.
asks:
  ko: [편지 써 볼래요, 편지 쓰고 싶어요, 편지 쓰는 법 가르쳐 주세요, 엄마한테 편지 쓸래요, 편지 쓰기 해요, 편지 쓸래]
  en: [Let's write a letter, I want to write a letter, Teach me to write a letter, Can I write to my mother, I'd like to try the letter]
topics: [letter, family, childhood, memoirs]
seconds: { usual: 60, limit: 130 }

# The letter that she writes, one part to a line.
model:
  ko: |-
    청연 보아라
    추위에 평안하냐
    어미는 잘 있다
    눈이 오니 네 생각이 난다
    을해 섣달 어미
  en: |-
    To my daughter Cheongyeon
    Are you well in this cold?
    Your mother is well.
    It snowed, and I thought of you.
    Mother, in the last month of Eulhae

offer:
  gesture: open-hand
  mood: happy
  variants:
    - adult:
        ko: 궁에서는 보고 싶은 이를 편지로 만난다네. 자네도 한 통 써 보겠는가?
        en: In the palace, we visit those we miss by letter. Would you like to write one?
      child:
        ko: 궁에서는 보고 싶은 사람에게 편지를 쓴단다. 너도 한 통 써 보겠느냐?
    - adult:
        ko: 얼굴 보고는 못 할 말도 종이에는 하게 되더군. 편지를 써 보겠는가?
        en: Some things are easier said to paper. Will you write a letter with me?
      child:
        ko: 말로 하기 쑥스러운 것도 편지로는 할 수 있단다. 한 통 써 보겠느냐?
    - adult:
        ko: "{name}, 자네 소식을 기다리는 이가 있을 걸세. 편지를 써 보겠는가?"
        en: Someone would be glad to hear from you, {name}. Will you write a letter?
      child:
        ko: "{name:아/야}, 네 편지를 받으면 기뻐할 사람이 있을 게다. 써 보겠느냐?"

demonstrate:
  - id: why
    show: explain
    line:
      gesture: hand-on-heart
      mood: calm
      facts: [letters-home]
      variants:
        - adult:
            ko: 궁에 들어온 뒤 친정에서 날마다 편지가 왔네. 나는 그 편지 여백에 답을 적었고, 집에서는 읽고 나서 먹을 물에 씻어 냈지.
            en: When I came to the palace, my family sent letters every day. I answered in the margins, and afterwards they washed the ink away.
          child:
            ko: 궁에 온 뒤 친정에서 날마다 편지가 왔단다. 나는 그 편지 여백에 답을 썼고, 집에서는 읽고 나서 물에 씻었지.
  - id: write
    show: write
    seconds: 16
    line:
      mood: calm
      facts: [letter-layout, letter-order]
      variants:
        - adult:
            ko: 딸에게 한 통 써 보겠네. 글은 위에서 아래로 세로로 쓰고, 줄은 오른쪽에서 왼쪽으로 가네. 받는 이의 안부를 먼저 묻고, 내 소식과 하고픈 말은 그다음일세.
            en: I will write to my daughter. Our letters run in columns, top to bottom and right to left. First I ask after her health. Only then come my news and my message.
          child:
            ko: 딸에게 한 통 써 보마. 글은 위에서 아래로 세로로 쓰고, 오른쪽에서 왼쪽으로 간단다. 받는 사람의 안부를 먼저 묻고, 내 소식은 그다음이란다.
  - id: fold
    show: fold
    seconds: 8
    line:
      mood: calm
      variants:
        - adult:
            ko: 다 쓰면 곱게 접어 봉하네. 이제 받는 이만 읽을 수 있지.
            en: Then I fold it and seal it. Now it is for her alone.
          child:
            ko: 다 쓰면 곱게 접어 봉한단다. 이제 받는 사람만 읽을 수 있지.

choice:
  ask:
    gesture: open-hand
    mood: curious
    variants:
      - adult:
          ko: 자네는 누구에게 쓰겠는가?
          en: To whom will you write?
        child:
          ko: 너는 누구에게 쓰겠느냐?
          en: Who will you write to?
      - adult:
          ko: 누구 얼굴이 먼저 떠오르는가? 내게 써도 좋네.
          en: Whose face comes first to mind? You may even write to me.
        child:
          ko: 누구 얼굴이 먼저 떠오르느냐? 나에게 써도 좋단다.
  options:
    - id: parent
      label: { ko: 부모님께, en: To a parent }
      words:
        ko: [부모, 부모님, 어머니, 아버지, 엄마, 아빠, 어머님, 아버님]
        en: [parent, parents, mother, father, mum, mom, dad, mummy, mommy, daddy]
    - id: grandparent
      label: { ko: "할머니, 할아버지께", en: To a grandparent }
      words:
        ko: [할머니, 할아버지, 조부모, 외할머니, 외할아버지]
        en: [grandparent, grandparents, grandmother, grandfather, grandma, grandpa, granny, nana]
    - id: friend
      label: { ko: 벗에게, en: To a friend }
      words:
        ko: [친구, 벗, 동무, 단짝, 남편, 아내, 애인, 동생]
        en: [friend, best friend, husband, wife, partner, brother, sister]
    - id: child
      label: { ko: 내 아이에게, en: To my child }
      words:
        ko: [아이, 자식, 아들, 딸, 손주, 손자, 손녀]
        en: [child, children, kid, kids, son, daughter, grandson, granddaughter]
    - id: host
      label: { ko: 혜경궁 마마께, en: To Lady Hyegyong }
      words:
        ko: [마마, 혜경궁, 당신]
        en: [to you, for you, Hyegyong, my lady]

# A phrase is offered for the readers in its `options`: honorific for elders, plain for friends and juniors.
tasks:
  - id: opening
    label: { ko: 첫머리, en: Opening }
    prompt:
      gesture: open-hand
      mood: calm
      variants:
        - adult:
            ko: 먼저 받는 이를 불러 보게. 말하면 그대로 적히네.
            en: First, address your reader. What you say will be written.
          child:
            ko: 먼저 받는 사람을 불러 보렴. 말하면 그대로 적힌단다.
    hint:
      gesture: open-hand
      mood: calm
      variants:
        - adult:
            ko: 평소 부르던 대로 하면 되네. 앞에 놓인 글귀를 골라도 좋네.
            en: Call them what you always do, or choose a card.
          child:
            ko: 늘 부르던 대로 하면 된단다. 앞에 있는 글귀를 골라도 좋단다.
    phrases:
      - id: to-mother
        options: [parent]
        text: { ko: 어머님께 올립니다, en: "Dear Mother," }
      - id: to-father
        options: [parent]
        text: { ko: 아버님께 올립니다, en: "Dear Father," }
      - id: to-parents
        options: [parent]
        text: { ko: 부모님께 올립니다, en: "My dear parents," }
      - id: to-grandmother
        options: [grandparent]
        text: { ko: 할머님께 올립니다, en: "Dear Grandmother," }
      - id: to-grandfather
        options: [grandparent]
        text: { ko: 할아버님께 올립니다, en: "Dear Grandfather," }
      - id: to-grandparents
        options: [grandparent]
        text: { ko: 할머님 할아버님께 올립니다, en: "My dear grandparents," }
      - id: to-friend
        options: [friend]
        text: { ko: 나의 벗에게, en: "Dear friend," }
      - id: to-missed-friend
        options: [friend]
        text: { ko: 그리운 벗에게, en: "To the friend I miss," }
      - id: to-old-friend
        options: [friend]
        text: { ko: 오랜 벗에게, en: "My old friend," }
      - id: to-daughter
        options: [child]
        text: { ko: 사랑하는 딸에게, en: "My dear daughter," }
      - id: to-son
        options: [child]
        text: { ko: 사랑하는 아들에게, en: "My dear son," }
      - id: to-child
        options: [child]
        text: { ko: 우리 아이 보아라, en: "My dear child," }
      - id: to-host
        options: [host]
        text: { ko: 혜경궁 마마께 올립니다, en: "Dear Lady Hyegyong," }
      - id: to-host-formal
        options: [host]
        text: { ko: 마마께 삼가 아뢰옵니다, en: "Honoured lady," }
      - id: to-host-teacher
        options: [host]
        text: { ko: 오늘의 스승님께 올립니다, en: "To my teacher of today," }
  - id: reader
    role: reader
    label: { ko: 안부 묻기, en: Ask after them }
    prompt:
      gesture: nod
      mood: calm
      variants:
        - adult:
            ko: 이제 그이의 안부를 묻게.
            en: Now ask how they are.
          child:
            ko: 이제 잘 지내는지 물어보렴.
        - when: { option: host }
          adult:
            ko: 이제 내 안부를 물어 주게.
            en: Now ask how I am.
          child:
            ko: 이제 내가 잘 지내는지 물어보렴.
    hint:
      gesture: open-hand
      mood: calm
      variants:
        - adult:
            ko: 잘 자는지, 끼니는 거르지 않는지 물으면 되네.
            en: Ask whether they are sleeping well, or eating well.
          child:
            ko: 잠은 잘 자는지, 밥은 잘 먹는지 물으면 된단다.
    phrases:
      - id: well-in-cold
        options: [parent, grandparent, host]
        text: { ko: 추운 날씨에 평안하신지요, en: "Are you keeping well in this cold?" }
      - id: eating-well
        options: [parent, grandparent, host]
        text: { ko: 진지는 잘 드시는지요, en: "Are you eating well?" }
      - id: sleeping-well
        options: [parent, grandparent, host]
        text: { ko: 밤에는 편히 주무시는지요, en: "Do you sleep soundly at night?" }
      - id: how-are-you
        options: [friend, child]
        text: { ko: 그동안 잘 지냈니, en: "How have you been?" }
      - id: skipping-meals
        options: [friend, child]
        text: { ko: 밥은 잘 챙겨 먹니, en: "Are you eating properly?" }
      - id: keeping-warm
        options: [friend, child]
        text: { ko: 추운데 아픈 데는 없니, en: "Are you warm and well?" }
  - id: news
    label: { ko: 내 소식, en: Your news }
    prompt:
      gesture: nod
      mood: calm
      variants:
        - adult:
            ko: 자네 소식도 한 줄 전하게.
            en: Add a line of your own news.
          child:
            ko: 네 소식도 한 줄 전하렴.
    hint:
      gesture: open-hand
      mood: calm
      variants:
        - adult:
            ko: 잘 있다는 말이면 넉넉하네. 오늘 한 일을 적어도 좋지.
            en: Say that you are well, or tell what you did today.
          child:
            ko: 잘 있다는 말이면 된단다. 오늘 한 일을 써도 좋지.
    phrases:
      - id: i-am-well
        options: [parent, grandparent, host]
        text: { ko: 저는 잘 지내고 있습니다, en: "I am keeping well." }
      - id: at-the-palace
        options: [parent, grandparent, host]
        text: { ko: 오늘은 궁에 와 있습니다, en: "Today I am at the palace." }
      - id: busy
        options: [parent, grandparent, host]
        text: { ko: 바쁘지만 건강합니다, en: "I am busy, but in good health." }
      - id: doing-fine
        options: [friend, child]
        text: { ko: 나는 잘 지내고 있어, en: "I am doing fine." }
      - id: palace-visit
        options: [friend, child]
        text: { ko: 오늘은 궁에 놀러 왔어, en: "I came to a palace today." }
      - id: busy-days
        options: [friend, child]
        text: { ko: 요즘 조금 바쁘게 지내, en: "My days are rather full." }
  - id: message
    role: message
    label: { ko: 하고 싶은 말, en: Your message }
    prompt:
      gesture: hand-on-heart
      mood: calm
      variants:
        - adult:
            ko: 이제 정말 하고 싶던 말을 하게.
            en: Now say what you most want to say.
          child:
            ko: 이제 제일 하고 싶은 말을 하렴.
    hint:
      gesture: open-hand
      mood: calm
      variants:
        - adult:
            ko: 멋진 말이 아니어도 되네. 고마운 일이나 바라는 일 하나면 족하네.
            en: It need not be fine words. One thanks or one wish is enough.
          child:
            ko: 멋진 말이 아니어도 된단다. 고마운 일 하나를 떠올려 보렴.
    phrases:
      - id: thanks-for-raising
        options: [parent, grandparent]
        theme: thanks
        text: { ko: 아껴 주셔서 고맙습니다, en: "Thank you for caring for me." }
      - id: love-elder
        options: [parent, grandparent]
        theme: love
        text: { ko: 말은 못 했지만 사랑합니다, en: "I seldom say it, but I love you." }
      - id: sorry-elder
        options: [parent]
        theme: apology
        text: { ko: 걱정을 끼쳐 죄송합니다, en: "I am sorry for the worry I caused." }
      - id: miss-elder
        options: [parent, grandparent]
        theme: longing
        text: { ko: 많이 뵙고 싶습니다, en: "I miss you very much." }
      - id: long-life
        options: [grandparent, host]
        theme: wish
        text: { ko: 오래오래 건강하십시오, en: "May you stay well for many years." }
      - id: thanks-friend
        options: [friend]
        theme: thanks
        text: { ko: 곁에 있어 줘서 고마워, en: "Thank you for standing by me." }
      - id: sorry-junior
        options: [friend, child]
        theme: apology
        text: { ko: 그때는 내가 미안했어, en: "I am sorry about that time." }
      - id: miss-junior
        options: [friend, child]
        theme: longing
        text: { ko: 많이 보고 싶어, en: "I miss you." }
      - id: wish-friend
        options: [friend]
        theme: wish
        text: { ko: 하는 일마다 잘되길 바라, en: "I hope all goes well for you." }
      - id: love-child
        options: [child]
        theme: love
        text: { ko: 언제나 너를 사랑한다, en: "I will always love you." }
      - id: proud-child
        options: [child]
        theme: pride
        text: { ko: 네가 참 자랑스럽다, en: "I am so proud of you." }
      - id: thanks-host
        options: [host]
        theme: thanks
        text: { ko: 가르쳐 주셔서 고맙습니다, en: "Thank you for teaching me." }
      - id: admire-host
        options: [host]
        theme: pride
        text: { ko: 견뎌 오신 세월을 존경합니다, en: "I admire all that you have endured." }
      - id: remember-host
        options: [host]
        theme: longing
        text: { ko: 오늘이 그리울 것입니다, en: "I shall miss this morning." }
  - id: close
    label: { ko: 끝인사, en: Closing }
    prompt:
      gesture: nod
      mood: calm
      variants:
        - adult:
            ko: 끝인사로 맺게.
            en: Now a word to close.
          child:
            ko: 끝인사를 하렴.
    hint:
      gesture: open-hand
      mood: calm
      variants:
        - adult:
            ko: 이만 줄인다 하거나, 또 쓰겠다 하면 되네.
            en: Say goodbye, or promise to write again.
          child:
            ko: 이만 쓴다고 하거나, 또 쓰겠다고 하면 된단다.
    phrases:
      - id: end-here
        options: [parent, grandparent, host]
        text: { ko: 이만 줄입니다, en: "With love and respect." }
      - id: keep-well
        options: [parent, grandparent, host]
        text: { ko: 부디 몸조심하십시오, en: "Please take care of yourself." }
      - id: visit-soon
        options: [parent, grandparent, host]
        text: { ko: 곧 찾아뵙겠습니다, en: "I will come to see you soon." }
      - id: write-again
        options: [friend, child]
        text: { ko: 또 쓸게, en: "I will write again." }
      - id: stay-warm
        options: [friend, child]
        text: { ko: 따뜻하게 지내, en: "Stay warm." }
      - id: see-you
        options: [friend, child]
        text: { ko: 곧 만나자, en: "See you soon." }
  - id: seal
    role: seal
    label: { ko: 접어 봉하기, en: Fold and seal }
    prompt:
      gesture: open-hand
      mood: happy
      variants:
        - adult:
            ko: 다 되었거든 접어서 봉하게.
            en: When you are content, fold it and seal it.
          child:
            ko: 다 되었으면 접어서 봉하렴.
    hint:
      gesture: open-hand
      mood: calm
      variants:
        - adult:
            ko: 종이를 접고 도장을 눌러 주게. 고칠 데가 있으면 그 줄을 다시 골라도 되네.
            en: Fold the paper and press the seal. To change a line first, choose it again.
          child:
            ko: 종이를 접고 도장을 꾹 누르렴. 고치고 싶은 줄은 다시 골라도 된단다.

# What a message may be about. `words` are stems, and her line must suit any reader.
themes:
  - id: grief
    words:
      ko: [돌아가신, 돌아가셨, 하늘나라, 하늘에서, 하늘에 계신, 세상을 떠, 떠나신, 살아 계실, 살아계실, 생전에, 편히 쉬, 명복, 그곳에서]
      en: [passed away, died, heaven, rest in peace, were alive, were still here, you are gone, you're gone, lost you, funeral, grave]
    line:
      gesture: lower-eyes
      mood: sad
      variants:
        - adult:
            ko: 부칠 곳 없는 편지로구먼. 내게도 그런 말이 많다네. 적어 둔 마음은 없어지지 않네.
            en: A letter no messenger can carry. I have many such words myself. They are not lost for being unsent.
          child:
            ko: 만날 수 없는 이에게 썼구나. 나도 그런 사람이 있단다. 그 마음은 없어지지 않는단다.
            en: You wrote to someone you cannot see now. I have people like that too. The love stays.
        - adult:
            ko: 먼저 간 이를 생각했구먼. 여기서는 천천히 그리워해도 되네.
            en: You were thinking of someone who has gone. There is room here to miss them.
          child:
            ko: 먼저 떠난 이를 생각했구나. 보고 싶어 해도 괜찮단다.
  - id: apology
    words:
      ko: [미안, 죄송, 용서, 잘못했, 후회, 사과하, 사과드, 송구, 속 썩, 속상하게]
      en: [sorry, forgive, apologise, apologize, apology, apologies, my fault, regret, was wrong]
    line:
      gesture: hand-on-heart
      mood: calm
      variants:
        - adult:
            ko: 미안하다는 말을 담았구먼. 품고 있을 때가 제일 무거운 말이지.
            en: You have said you are sorry. Those words weigh most while we keep them.
          child:
            ko: 미안하다는 말을 썼구나. 꺼내고 나면 마음이 가벼워진단다.
        - adult:
            ko: 용서를 청했구먼. 말할 수 있을 때 말하는 것은 복일세.
            en: You have asked forgiveness. It is a blessing to say it while one can.
          child:
            ko: 미안한 마음을 적었구나. 용기가 드는 말이지.
            en: You wrote that you are sorry. That takes courage.
  - id: thanks
    words:
      ko: [고맙, 고마, 감사, 덕분, 은혜, 키워 주, 키워주, 낳아 주, 낳아주, 길러 주]
      en: [thank, grateful, gratitude, appreciate, owe you]
    line:
      gesture: hand-on-heart
      mood: happy
      variants:
        - adult:
            ko: 고맙다는 말을 담았구먼. 받는 이는 그 줄을 몇 번이고 다시 읽을 걸세.
            en: You have written your thanks. That is the line a reader goes back to.
          child:
            ko: 고맙다는 말을 썼구나. 받는 사람이 몇 번이고 다시 읽을 게다.
        - adult:
            ko: 고마움을 적었구먼. 다 아는 말이라도 글로 받으면 다르다네.
            en: You put your thanks on paper. Even when we know it, we like to read it.
          child:
            ko: 고마운 마음을 적었구나. 글로 받으면 더 기쁘단다.
        - when: { option: host }
          adult:
            ko: 내게 고맙다 썼구먼. 이 편지는 물에 씻지 않고 간직하겠네.
            en: You have thanked me. This is one letter I shall not wash away.
          child:
            ko: 나에게 고맙다고 썼구나. 이 편지는 꼭 간직하마.
  - id: love
    words:
      ko: [사랑, 좋아해, 좋아합, 좋아한, 소중, 아끼, 아낀, 최고]
      en: [love, adore, dear to me, precious, care about, cherish, mean so much]
    line:
      gesture: hand-on-heart
      mood: happy
      variants:
        - adult:
            ko: 아끼는 마음을 적었구먼. 그 말을 못 해 날씨 이야기만 쓰는 이도 많다네.
            en: You have written of love. Many cannot say it, and write at length about the weather.
          child:
            ko: 사랑하는 마음을 적었구나. 읽는 사람 마음이 따뜻해지겠다.
            en: You have written of love. That will warm whoever reads it.
        - when: { season: winter }
          adult:
            ko: 정이 담긴 편지로구먼. 겨울에는 화로보다 낫지.
            en: There is affection in this letter. In winter that is better than a brazier.
          child:
            ko: 정이 담긴 편지로구나. 화로보다 따뜻하겠다.
  - id: longing
    words:
      ko: [보고 싶, 보고싶, 보고파, 뵙고 싶, 뵙고싶, 그립, 그리워, 그리운, 그리울, 생각나, 만나고 싶]
      en: [miss you, missing you, miss this, think of you, thinking of you, long to see, wish you were here, want to see you]
    line:
      gesture: hand-on-heart
      mood: calm
      variants:
        - adult:
            ko: 그리움을 적었구먼. 나도 열 살에 집을 떠나 그 마음을 안다네.
            en: You have written of missing someone. I left home at ten, and I know that feeling.
          child:
            ko: 보고 싶다고 썼구나. 나도 열 살에 집을 떠나서 그 마음을 안단다.
        - adult:
            ko: 그리운 마음이 담겼구먼. 사람은 못 가도 편지는 간다네.
            en: There is longing here. A letter can go where we cannot.
          child:
            ko: 그리운 마음이 담겼구나. 사람은 못 가도 편지는 간단다.
  - id: pride
    words:
      ko: [자랑스, 대견, 기특, 존경, 장하다, 훌륭, 멋지, 멋져]
      en: [proud, admire, respect, look up to, my hero, well done]
    line:
      gesture: nod
      mood: happy
      variants:
        - adult:
            ko: 그이를 귀히 여기는 말을 적었구먼. 그런 말은 힘든 날에 꺼내 보게 된다네.
            en: You have said how highly you think of them. People keep such words for hard days.
          child:
            ko: 멋지다는 말을 적었구나. 그런 말을 들으면 힘이 난단다.
        - adult:
            ko: 장하게 여기는 마음을 담았구먼. 알아주는 이가 하나만 있어도 사람은 견딘다네.
            en: You wrote with admiration. One can bear a great deal, if one person sees it.
          child:
            ko: 자랑스러운 마음을 담았구나. 받는 사람 어깨가 으쓱하겠다.
            en: You wrote that you admire them. They will stand a little taller.
        - when: { option: host }
          adult:
            ko: 나를 그리 보아 주는구먼. 그저 하루씩 살았을 뿐인데, 고맙네.
            en: So that is how you see me. I only lived one day after another, but thank you.
          child:
            ko: 나를 그렇게 보아 주는구나. 참 고맙다.
  - id: worry
    words:
      ko: [걱정, 염려, 힘들, 힘드, 힘내, 아프, 편찮, 무리하지, 쾌차]
      en: [worry, worried, get well, hard time, unwell, tired, cheer up, feel better]
    line:
      gesture: hand-on-heart
      mood: calm
      variants:
        - adult:
            ko: 마음 쓰이는 일을 적었구먼. 걱정은 나누면 조금 가벼워지더군.
            en: You have written of a worry. It is a little lighter for being shared.
          child:
            ko: 걱정되는 일을 적었구나. 나누면 조금 가벼워진단다.
        - adult:
            ko: 염려가 담겼구먼. 종이가 그 짐을 조금은 들어 줄 걸세.
            en: There is concern in these lines. Let the paper carry some of it.
          child:
            ko: 걱정이 담겼구나. 편지가 그 마음을 전해 줄 게다.
  - id: wish
    words:
      ko: [건강, 오래오래, 행복, 바라, 바랍, 바란, 기원, 빕니다, 잘되, 잘 되, 만수무강, 축하]
      en: [hope, wish, healthy, stay well, happy, happiness, good luck, long life, bless, congratulations]
    line:
      gesture: nod
      mood: happy
      variants:
        - adult:
            ko: 잘되기를 비는 말을 담았구먼. 예나 지금이나 편지는 그 말을 하려고 쓰는 것이지.
            en: You have sent a good wish. Most letters, in the end, are written for that.
          child:
            ko: 잘되기를 비는 말을 담았구나. 그 마음이 꼭 닿으면 좋겠다.
        - adult:
            ko: 복을 빌어 주었구먼. 나도 곁에서 함께 빌겠네.
            en: You have written a blessing. I will add mine to it.
          child:
            ko: 좋은 일을 빌어 주었구나. 나도 같이 빌어 주마.

# She says one line of praise and at most one correction. Both concern the form alone.
praise:
  own-words:
    gesture: nod
    mood: happy
    variants:
      - adult:
          ko: 자네 말로 직접 썼구먼. 읽으면 목소리가 들리겠네.
          en: You used your own words. Your voice is in it.
        child:
          ko: 네 말로 직접 썼구나. 읽으면 네 목소리가 들리겠다.
      - adult:
          ko: 빌리지 않은 말이 들어 있네. 자네만 쓸 수 있는 편지일세.
          en: There are words here that you did not borrow. Nobody else could have written it.
        child:
          ko: 네가 지은 말이 들어 있구나. 너만 쓸 수 있는 편지란다.
  asked-after-reader:
    gesture: nod
    mood: happy
    variants:
      - adult:
          ko: 받는 이의 안부를 챙겼구먼. 그것이 편지의 예일세.
          en: You asked after your reader. That is the courtesy of a letter.
        child:
          ko: 받는 사람의 안부를 물었구나. 그것이 편지의 예절이란다.
      - adult:
          ko: 안부 묻는 것을 잊지 않았네. 내가 한 말을 새겨들었구먼.
          en: You remembered to ask after your reader. You were listening.
        child:
          ko: 안부 묻는 것을 잊지 않았구나. 잘 들었구나.
  complete:
    gesture: nod
    mood: happy
    variants:
      - adult:
          ko: 첫머리부터 끝인사까지 다 갖추었구먼.
          en: Every part is there, from opening to close.
        child:
          ko: 처음부터 끝인사까지 다 썼구나.
      - adult:
          ko: 빠진 데가 없네. 이대로 부쳐도 되겠구먼.
          en: Nothing is missing. It could go just as it is.
        child:
          ko: 빠진 데가 없구나. 이대로 보내도 되겠다.
  begun:
    gesture: nod
    mood: calm
    variants:
      - adult:
          ko: 편지를 시작했구먼. 첫 줄이 제일 어려운 법일세.
          en: You have begun. The first line is the hardest.
        child:
          ko: 편지를 시작했구나. 첫 줄이 제일 어렵단다.
      - adult:
          ko: 흰 종이에 말을 올렸구먼. 그만해도 마음이 간 것일세.
          en: You put words on the page. Your thoughts are already on their way.
        child:
          ko: 흰 종이에 글을 올렸구나. 벌써 마음이 담겼단다.

correct:
  reader-forgotten:
    gesture: open-hand
    mood: calm
    variants:
      - adult:
          ko: 안부 묻는 줄이 비었네. 내 말에 앞서 평안한지부터 묻게.
          en: You did not ask after your reader. Do that before your own news.
        child:
          ko: 안부 묻는 줄이 비었구나. 잘 지내는지부터 물어보렴.
      - adult:
          ko: 받는 이가 어찌 지내는지는 묻지 않았구먼. 한 줄만 보태면 되네.
          en: There is no asking how your reader is. One line would do it.
        child:
          ko: 받는 사람이 잘 지내는지는 안 물었구나. 한 줄만 더하면 된단다.
  part-missing:
    gesture: open-hand
    mood: calm
    variants:
      - adult:
          ko: 비워 둔 대목이 있구먼. 할 말이 떠오르거든 채우게.
          en: Part of it is still empty. Fill it when the words come.
        child:
          ko: 비워 둔 곳이 있구나. 할 말이 생각나면 채우렴.
      - adult:
          ko: 건너뛴 자리가 있네. 짧게라도 적으면 편지가 온전해지네.
          en: You passed over a part. Even a few words would make it whole.
        child:
          ko: 건너뛴 곳이 있구나. 짧게라도 쓰면 된단다.
  unsealed:
    gesture: open-hand
    mood: calm
    variants:
      - adult:
          ko: 아직 봉하지 않았네. 접어 봉해야 길을 떠난다네.
          en: It is not sealed yet. A letter must be closed before it travels.
        child:
          ko: 아직 봉하지 않았구나. 접어서 봉해야 보낼 수 있단다.
      - adult:
          ko: 편지가 열린 채로구먼. 궁에는 눈이 많으니 꼭 봉하게.
          en: You left it open. A palace has many eyes, so always seal it.
        child:
          ko: 편지가 열려 있구나. 남이 보지 않게 꼭 봉하렴.
  blank:
    gesture: open-hand
    mood: calm
    variants:
      - adult:
          ko: 종이가 아직 희구먼. 할 말이 많을수록 그렇다네. 글귀 하나만 골라도 되네.
          en: The page is still white. That happens when there is much to say. One card would be a start.
        child:
          ko: 종이가 아직 하얗구나. 괜찮단다. 글귀 하나만 골라도 된단다.
      - adult:
          ko: 아직 아무 말도 적히지 않았네. 받는 이를 부르기만 해도 편지는 시작되네.
          en: Nothing is written yet. Just naming your reader begins a letter.
        child:
          ko: 아직 아무 말도 없구나. 받는 사람을 부르기만 해도 시작이란다.

missed:
  gesture: nod
  mood: calm
  variants:
    - adult:
        ko: 말이 쉬이 나오지 않는 날도 있지. 누군가를 떠올렸다면 반은 쓴 것일세.
        en: Some days the words will not come. If you thought of someone, it is half written.
      child:
        ko: 말이 잘 안 나오는 날도 있단다. 누군가를 떠올렸다면 반은 쓴 거란다.
    - adult:
        ko: 마음에만 두고 싶은 말도 있는 법일세. 종이는 기다려 준다네.
        en: Some words we would rather keep. Paper is good at waiting.
      child:
        ko: 마음에만 두고 싶은 말도 있지. 종이는 기다려 준단다.
meaning:
  gesture: hand-on-heart
  mood: calm
  variants:
    - adult:
        ko: 편지는 종이에 실어 보내는 문안일세. 먹은 씻겨도 읽은 마음은 남더군.
        en: A letter is a visit made on paper. The ink may wash away, but the comfort stays.
      child:
        ko: 편지는 종이에 담아 보내는 인사란다. 글씨는 지워져도 마음은 남지.
    - adult:
        ko: 궁의 담은 높아도 편지는 넘어 다녔네. 그 덕에 어린 내가 견디었지.
        en: The palace walls were high, but letters crossed them. That is how a small girl bore it.
      child:
        ko: 궁궐 담은 높아도 편지는 넘어 다녔단다. 그 덕에 어린 나도 힘을 냈지.
# Used in mid-visit and in the closing, so it is never a question.
recall:
  gesture: nod
  mood: happy
  variants:
    - adult:
        ko: 자네와 편지지를 펴 놓으니 옛 생각이 났네.
        en: Sitting over a letter with you brought back old days.
      child:
        ko: 너와 편지지를 펴 놓으니 옛 생각이 났단다.
    - when: { option: parent, accepted: true }
      adult:
        ko: 어버이께 쓴 자네 편지가 마음에 남는구먼.
        en: Your letter to your parent stays with me.
      child:
        ko: 부모님께 쓴 네 편지가 마음에 남는구나.
    - when: { option: grandparent, accepted: true }
      adult:
        ko: 조부모께 편지를 썼지. 나도 할미라 그것이 고맙네.
        en: You wrote to a grandparent. Being one myself, I thank you for it.
      child:
        ko: 할머니 할아버지께 편지를 썼지. 나도 할미라 참 고맙구나.
    - when: { option: friend, accepted: true }
      adult:
        ko: 자네 편지를 받을 벗이 부럽구먼.
        en: I rather envy the friend you wrote to.
      child:
        ko: 네 편지를 받을 동무가 부럽구나.
    - when: { option: child, accepted: true }
      adult:
        ko: 아이에게 쓴 자네 편지에서 부모 마음을 보았네.
        en: I knew a parent's heart in your letter to your child.
      child:
        ko: 아이에게 쓴 네 편지가 참 다정했단다.
        en: Your letter to a little one was very kind.
    - when: { option: host, accepted: true }
      adult:
        ko: 자네가 내게 써 준 편지는 가까이 두겠네.
        en: I will keep the letter you wrote me close at hand.
      child:
        ko: 네가 나에게 써 준 편지는 가까이 두마.
