// A table of the reasons for saying no. Refusals of commands and failures of the API each have one.

/** `code` is what scripts go by, and `describe` gives them the English words. */
export interface Entry<Code, Params> {
  readonly code: Code;
  readonly describe: (params: Params) => string;
}

type NoParams = Record<string, never>;

/** Makes the entries of a table whose codes are of one type. */
export type MakeEntry<Code> = <Params extends object = NoParams>(
  code: Code,
  text: string | ((params: Params) => string),
) => Entry<Code, Params>;

export function makeEntry<Code, Params>(
  code: Code,
  text: string | ((params: Params) => string),
): Entry<Code, Params> {
  return { code, describe: typeof text === 'string' ? (): string => text : text };
}

/** The parameters of each reason in a table. */
export type ParamsOf<Table> = {
  readonly [Reason in keyof Table]: Table[Reason] extends Entry<unknown, infer Params>
    ? Params
    : never;
};

/** A reason that has no parameters takes no argument for them. */
export type ParamsArgument<Params> = Params extends NoParams ? [] : [params: Params];
