"""What the adapters read. `emendo.question.model.Inputs` must build the very same texts."""

from exercises import Span

PROMPT_WORDS = 60
CUT = "Cut into points."


def end_of(prompt: str) -> str:
    return " ".join(prompt.split()[-PROMPT_WORDS:])


def marked(text: str, spans: list[Span], mark: str) -> str:
    for start, end in sorted(spans, reverse=True):
        text = f"{text[:start]}{mark} {text[start:end]} {mark}{text[end:]}"
    return text


def answer_lead(prompt: str) -> str:
    """What stands before the answer in the judge's first text. The second is the reference."""
    return f"Question: {end_of(prompt)} Answer: " if prompt else "Answer: "


def situation(prompt: str, reference: str, gap: Span, answer: str, wrong: list[Span]) -> str:
    """The checker's first text. The second is the question."""
    task = f"Task: {end_of(prompt)} " if prompt else ""
    return f"{task}Text: {marked(reference, [gap], '*')} Student: {marked(answer, wrong, '#')}"


def ask(about: str) -> str:
    return f"Ask the student for the part in stars. {about}"


def begin(question: str, answer: str) -> str:
    """The start of a reply is written without the reference, so it cannot give that away."""
    return f"Begin a reply. Student: {end_of(answer)} Question: {question}"
