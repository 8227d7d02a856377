import type { SubmitEventHandler } from 'react';

/** Hands over a form's fields by name, and leaves them as typed, so that a refusal loses nothing. */
export function onSubmit(
  take: (fields: Partial<Record<string, string>>, form: HTMLFormElement) => unknown,
): SubmitEventHandler<HTMLFormElement> {
  return (event) => {
    event.preventDefault();
    const form = event.currentTarget;
    take(Object.fromEntries(new FormData(form)) as Record<string, string>, form);
  };
}
