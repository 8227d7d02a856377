# What the facts rest on. A source may also have a `url`.
format: 1

sources:
  thousand-characters:
    title: Zhou Xingsi, Thousand Character Classic (千字文), sixth century
