"""The part of a verdict that begins at text: both tokenizers, and a generator's continuations."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from ..errors import ConversionError
from ..tensors.dtypes import Array
from . import continuations, side_tokenizer, tokenizer_files, user_text
from .blame import Culprit
from .causes import Cause
from .continuations import CAUSAL, NEW_TOKENS, SEQ2SEQ, Continuer
from .processes import LibraryFailure
from .side_by_side import Runs
from .side_tokenizer import NoTokenizer, SideTokenizer
from .sides import Side, on_both
from .text_results import TextResult, quoted
from .token_findings import Findings, ids_in_words
from .token_ids import TokenizerPair
from .token_limits import KnownLimits

TOKENIZER = "tokenizer"
GENERATION = "generation"
GENERATORS = (CAUSAL, SEQ2SEQ)
CORRECTIONS = {"exact_file": "exact splitting", "no_start": "no start token"}


class TextCheck:
    """Making one compares the tokenizers. `generate` follows once the models have run."""

    def __init__(self, source: Side, output: Side, head: str, texts: Sequence[str]) -> None:
        self._source = source
        self._output = output
        self._head = head
        self._texts = texts
        self._wanted = source.model.family.inputs(source.model.config.scope(head))
        self._pair: TokenizerPair | None = None
        # The user's texts, and then the first of our own strings on which the sides differ.
        self.results: list[TextResult] = []
        self.culprit: Culprit | None = None
        self.sentences: list[str] = []  # for the verdict's own line
        self.notes: list[str] = []
        # What both models are fed: the source's ids, which are the output's too if all is well.
        self.feed: dict[str, Array] | None = None

        if not self._wanted or self._wanted[0].kind != "tokens":
            if texts:
                raise ConversionError(
                    f"{source.source.name}: a {source.model.family.name} model takes no text. "
                    "Leave out --text, or pass --inputs."
                )
            return
        self._pair = self._load()
        if self._pair:
            self._compare(self._pair)

    def _load(self) -> TokenizerPair | None:
        sides = (self._source, self._output)
        located = {side: side_tokenizer.locate(side) for side in sides}
        paths = {side: path for side, path in located.items() if isinstance(path, Path)}
        if len(paths) < len(sides):
            for side, absent in located.items():
                if isinstance(absent, NoTokenizer) and (paths or self._texts):
                    self._do_without(side, absent)
            return None
        loaded = on_both(sides, lambda side: side_tokenizer.load(side, paths[side]))
        for side, tokenizer in loaded.items():
            if isinstance(tokenizer, NoTokenizer):
                self._do_without(side, tokenizer)
        ours, theirs = loaded.values()
        if not isinstance(ours, SideTokenizer) or not isinstance(theirs, SideTokenizer):
            return None
        has_segments = any(item.kind == "segments" for item in self._wanted)
        return TokenizerPair(source=ours, output=theirs, has_segments=has_segments)

    def _do_without(self, side: Side, missing: NoTokenizer) -> None:
        if self._texts:
            raise ConversionError(
                f"{side.source.name}: --text needs each side's own tokenizer, and "
                f"{missing.reason}. Without --text, the models are compared from ids."
            )
        if missing.kind == "broken" and side is self._output:
            self._blame_output(f"the output cannot take text, as {missing.reason}")
            if self.culprit:
                self.sentences.append(f"The output cannot take text, as {missing.reason}.")
        elif missing.kind == "absent":
            self.notes.append(
                f"Token ids were not compared. The {side.role} takes no text: {missing.reason}."
            )
        else:
            self.notes.append(
                f"Token ids were not compared. As for the {side.role}, {missing.reason}."
            )
            self.sentences.append(f"Not shown: the {side.role}'s token ids ({missing.reason}).")

    def _blame_output(self, detail: str) -> None:
        """For what verify found unasked, which the first release did not promise."""
        if self._is_of_first_release():
            self.sentences.append(
                f"But {detail}. An earlier release copied the tokenizer's files untranslated: "
                "convert the source again."
            )
        else:
            self._blame(TOKENIZER, detail)

    def _is_of_first_release(self) -> bool:
        folders = self._output.source.folder, self._source.source.folder
        return tokenizer_files.is_of_first_release(*folders)

    def _blame(self, stage: str, detail: str) -> None:
        self.culprit = self.culprit or Culprit(stage, Cause(stage, detail))

    def _compare(self, pair: TokenizerPair) -> None:
        """The output's tokenizer as its library loads it, and again with any corrections.

        A correction replaces most of a tokenizer, so it would hide a fault in the library's files.
        """
        limits = KnownLimits(self._source, self._output)
        self._check_texts(pair)
        found = Findings(pair, limits, self._texts, with_pair=self._head not in GENERATORS)
        corrections = limits.corrections() if self._output.corrected else {}
        is_sound = not found.faults and not found.unexplained
        if corrections and is_sound:
            found = self._corrected(pair, limits, corrections, stock=found)

        self.results = found.asked + found.shown
        self.notes += found.notes
        differing = found.unexplained or [result for result in found.asked if result.ids_differ]
        if differing:
            self._blame(TOKENIZER, ids_in_words(differing[0]))
            if not found.unexplained:
                self.sentences.append(f"That is a known limit: {next(iter(found.excused))}")
        elif found.faults:
            self._blame_output(found.faults[0])
        elif found.excused:
            self.sentences += [
                f"The ids differ on {quoted(*result.parts)}, by a known limit: {sentence}"
                for sentence, result in found.excused.items()
            ]
        else:
            self.sentences.append(f"The tokenizers give the same ids on {found.count} texts.")

    def _corrected(
        self,
        pair: TokenizerPair,
        limits: KnownLimits,
        corrections: Mapping[str, object],
        stock: Findings,
    ) -> Findings:
        try:
            pair.output.correct(corrections)
        except LibraryFailure as failure:
            stock.faults.append(f"the output's tokenizer cannot be corrected ({failure.summary})")
            return stock
        names = ", ".join(CORRECTIONS[name] for name in corrections)
        self.sentences.append(f"The output's tokenizer ran with these corrections: {names}.")
        corrected = Findings(pair, limits, self._texts, with_pair=self._head not in GENERATORS)
        self.sentences += [
            f"Without them the ids differ on {quoted(*result.parts)}: {sentence}"
            for sentence, result in stock.excused.items()
            if sentence not in corrected.excused
        ]
        return corrected

    def _check_texts(self, pair: TokenizerPair) -> None:
        if not self._texts:
            return
        lengths = [side.cuts_at for side in (pair.source, pair.output) if side.cuts_at]
        encoded = [pair.source.encode([text]) for text in self._texts]
        for text, ours in zip(self._texts, encoded):
            user_text.check_ids(text, ours, self._wanted[0], min(lengths, default=None))
        self.feed = user_text.feed(encoded, self._wanted)

    def generate(self, runs: Runs, tolerance: float) -> None:
        """Each side's process must still hold the model of its run."""
        if not self._pair or not self._texts or self._head not in GENERATORS:
            return
        for side, run in runs.items():
            if run.setup.recipe.head != self._head:
                self.sentences.append(
                    f"Not shown: generation, which the {side.role}'s class lacks."
                )
                return
        tokenizers = {self._source: self._pair.source, self._output: self._pair.output}
        continuers = [
            Continuer(side=side, run=runs[side], tokenizer=tokenizer, head=self._head)
            for side, tokenizer in tokenizers.items()
        ]
        for index, result in enumerate(self.results[: len(self._texts)]):
            self.results[index] = self._with_continuation(result, continuers, tolerance)
        generated = [result.generated for result in self.results if result.generated]
        if generated and all(item.first_difference is None for item in generated):
            self.sentences.append("Greedy generation gives the same tokens.")
        for continuer in continuers:
            if continuer.loop_reason:
                self.sentences.append(
                    f"Not shown: the {continuer.side.role}'s own generate and its settings "
                    f"({continuer.loop_reason}, so a loop over the model ran)."
                )

    def _with_continuation(
        self, result: TextResult, continuers: Sequence[Continuer], tolerance: float
    ) -> TextResult:
        prompts = dict(zip(continuers, (result.tokens.source.ids, result.tokens.output.ids)))
        taken = self._wanted[0]
        if not all(ids and max(ids) < taken.below for ids in prompts.values()):
            return result  # the output's tokenizer is to blame already
        count = NEW_TOKENS
        if self._head == CAUSAL and taken.longest:
            count = min(count, taken.longest - max(map(len, prompts.values())))
        if count < 1:
            self.sentences.append(
                f"Not shown: generation from {quoted(result.text)}, which leaves no room for it."
            )
            return result
        written = on_both(continuers, lambda continuer: continuer.write(prompts[continuer], count))
        comparison, is_fault = continuations.compare(continuers, list(written.values()), tolerance)
        words = f"in generating from {quoted(result.text)}, {comparison.finding}"
        if is_fault:
            self._blame(GENERATION, words)
        elif comparison.first_difference is not None and not self.culprit:
            self.sentences.append(f"No fault is shown where, {words}.")
        return replace(result, generated=comparison)
