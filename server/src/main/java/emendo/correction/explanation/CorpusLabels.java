package emendo.correction.explanation;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The catalogue's nearest code to each label of NUCLE, ERRANT and TETRA that has one. */
final class CorpusLabels {
  private static final String NUCLE =
      """
      vt=TV, vm=RV, v0=MV, vform=VF, artordet=Art, nn=Num, pform=Pron, pref=Pron, wci=WW, wform=WF,
      wtone=L, srun=P, woinc=W, woadv=W, trans=Link, rloc-=U, um=CE""";
  private static final String ERRANT =
      """
      verb:tense=TV, verb:form=FV, verb:sva=AGV, verb:infl=IV, noun:num=Num, noun:infl=IN,
      noun:poss=P, adj:form=WF, morph=WF, orth=RP, spell=S, wo=W""";
  private static final String TETRA =
      """
      word choice=WW, word order=W, punctuation=P, hyphenation=P, capitalization=RP, spelling=S,
      redundancy=U""";
  private static final Map<String, String> CODES = table(NUCLE, ERRANT, TETRA);

  /** ERRANT's word classes, which follow M, U or R as Cambridge's letters do. */
  private static final Map<String, String> LETTERS =
      table("adj=J, adv=Y, conj=C, det=D, noun=N, part=T, prep=T, pron=A, punct=P, verb=V, other=");

  private CorpusLabels() {}

  static Optional<String> nearestCode(String label) {
    String lower = label.toLowerCase(Locale.ROOT);
    if (!lower.matches("[mur]:.+")) {
      return Optional.ofNullable(CODES.get(lower));
    }
    String operation = label.substring(0, 1).toUpperCase(Locale.ROOT);
    String category = lower.substring(2);
    return Optional.ofNullable(CODES.get(category))
        .or(() -> Optional.ofNullable(LETTERS.get(category)).map(operation::concat));
  }

  private static Map<String, String> table(String... lists) {
    return Stream.of(lists)
        .flatMap(list -> Stream.of(list.split(",\\s+")))
        .map(pair -> pair.split("=", -1))
        .collect(Collectors.toUnmodifiableMap(pair -> pair[0], pair -> pair[1]));
  }
}
