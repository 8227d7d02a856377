import { yaml } from '@codemirror/lang-yaml';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { Annotation, EditorState } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { basicSetup } from 'codemirror';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { causeIn, type Problem } from '../../../content/problem.ts';
import type { Findings } from '../../../protocol/studio.ts';
import { useLanguage, useWords } from '../../shell/language.ts';
import { WORDS } from './words.ts';

interface Props {
  path: string;
  text: string;
  /** The line to show. */
  line: number;
  findings: Findings;
  onChange(text: string): void;
}

const FROM_OUTSIDE = Annotation.define<true>();
const COLOURS = HighlightStyle.define([
  { tag: tags.definition(tags.propertyName), color: 'var(--info)' },
  { tag: tags.comment, color: 'var(--good)' },
  { tag: [tags.separator, tags.punctuation, tags.bracket], color: 'var(--ink-soft)' },
]);

/** A file as text, with its faults marked. Tab is left to move the focus. */
export default function YamlView({ path, text, line, findings, onChange }: Props): ReactNode {
  const language = useLanguage();
  const phrases = useWords(WORDS);
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const tell = useEffectEvent(onChange);
  const firstText = useEffectEvent(() => text);

  useEffect(() => {
    const editor = new EditorView({
      doc: firstText(),
      parent: parent.current ?? undefined,
      extensions: [
        basicSetup,
        yaml(),
        syntaxHighlighting(COLOURS),
        lintGutter(),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': path, tabindex: '0' }),
        EditorState.phrases.of(phrases),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (docChanged && !transactions.some((each) => each.annotation(FROM_OUTSIDE)))
            tell(state.doc.toString());
        }),
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, [path, phrases]);

  useEffect(() => {
    const editor = view.current;
    if (!editor || editor.state.doc.toString() === text) return;
    const anchor = Math.min(editor.state.selection.main.anchor, text.length);
    const changes = { from: 0, to: editor.state.doc.length, insert: text };
    editor.dispatch({ changes, selection: { anchor }, annotations: FROM_OUTSIDE.of(true) });
  }, [text]);

  useEffect(() => {
    const editor = view.current;
    const anchor = editor?.state.doc.line(Math.min(line, editor.state.doc.lines)).from ?? 0;
    editor?.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: 'start', yMargin: 60 }),
    });
  }, [line]);

  useEffect(() => {
    const editor = view.current;
    if (!editor) return;
    const marks = (problems: Problem[], severity: Diagnostic['severity']): Diagnostic[] =>
      problems
        .filter((problem) => problem.path === path)
        .map((problem) => {
          const {
            from,
            to,
            text: words,
          } = editor.state.doc.line(Math.min(problem.line, editor.state.doc.lines));
          return {
            from: from + Math.max(0, words.search(/\S/)),
            to,
            severity,
            message: causeIn(problem, language),
          };
        });
    editor.dispatch(
      setDiagnostics(editor.state, [
        ...marks(findings.problems, 'error'),
        ...marks(findings.warnings, 'warning'),
      ]),
    );
  }, [findings, path, language]);

  return <div ref={parent} className="studio-yaml" />;
}
