// Turns what an import found unclear into a question. Its message names the flag, and the columns.

export interface Choice {
  label: string;
  /** Nothing where the answer is a reference, which the user has still to pick. */
  flags?: string[];
}

export interface Question {
  title: string;
  choices: Choice[];
}

export function questionIn(messages: string): Question | undefined {
  const line = (words: string) => messages.split("\n").find((each) => each.includes(words));
  const names = line("Name one with --name");
  if (names) {
    const nobody = { label: "None: call each student after their row", flags: ["--anonymous"] };
    return {
      title: "Which column has the students' names?",
      choices: [...columns(names, "--name"), nobody],
    };
  }
  const essay = line("Name it with --column");
  if (essay) {
    const worksheet = { label: "None: it is a worksheet, and I have its answers…" };
    return {
      title: "Which column is the essay?",
      choices: [...columns(essay, "--column"), worksheet],
    };
  }
  if (line("Name one with --reference")) {
    return { title: "Several references set these questions.", choices: [{ label: "Pick one…" }] };
  }
  if (line("give --repeats")) {
    return {
      title: "Several responses have the same name. Whose are they?",
      choices: [
        { label: "One student's: take the last", flags: ["--repeats", "last"] },
        { label: "One student's: take the first", flags: ["--repeats", "first"] },
        { label: "Different students': take them all", flags: ["--repeats", "all"] },
      ],
    };
  }
  return undefined;
}

function columns(message: string, flag: string): Choice[] {
  return [...message.matchAll(/\b([A-Z]{1,3}) "(.*?)"(?=, [A-Z]{1,3} "|\.)/g)].map(
    ([, letter = "", heading = ""]) => ({ label: `${letter}: ${heading}`, flags: [flag, letter] }),
  );
}
