package emendo.correction.grammar;

import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;

/** Closed classes of English words, in lower case. An underscore joins the words of a phrase. */
@SuppressWarnings("ImmutableEnumChecker") // The sets are unmodifiable.
public enum WordList {
  ARTICLES("a an the"),
  DEMONSTRATIVES("this that these those"),
  POSSESSIVES("my your his her its our their"),
  SUBJECT_PRONOUNS("i you he she it we they"),
  OBJECT_PRONOUNS("me you him her it us them"),
  INDEFINITE_PRONOUNS(
      """
      someone somebody something anyone anybody anything everyone everybody everything nobody
      nothing no_one no-one"""),
  PRONOUNS(
      """
      i you he she it we they me him us them mine yours hers ours theirs myself yourself himself
      herself itself ourselves yourselves themselves oneself who whom whose which what whoever
      whatever ones others each_other one_another the_one the_ones"""),
  QUANTIFIERS(
      """
      some any many much few fewer less all every each both either neither several another other
      such none lot lots plenty a_lot_of lots_of plenty_of a_few a_little a_bit_of a_number_of
      a_great_deal_of a_couple_of the_other all_the all_of the_whole most_of some_of piece_of
      pieces_of a_piece_of"""),
  PREPOSITIONS(
      """
      about above across after against along among amongst around as at before behind below
      beneath beside besides between beyond by concerning despite during except for from in
      inside into like near of off on onto opposite outside over per regarding since through
      throughout till to toward towards under unlike until upon via with within without
      according_to apart_from as_for because_of close_to due_to except_for in_front_of in_spite_of
      instead_of next_to out_of thanks_to up_to such_as on_behalf_of with_regard_to depending_on
      regardless_of related_to connected_with in_addition_to"""),
  CONJUNCTIONS(
      """
      and but or nor because if although though while whilst whereas unless whether when where
      so_that even_though even_if as_if as_though as_soon_as as_long_as as_well_as in_case"""),
  /** Conjunctions before a clause; before anything else, prepositions or adverbs. */
  PART_TIME_CONJUNCTIONS("as since until till after before so once like than"),
  /** They open a clause that cannot stand alone. */
  SUBORDINATORS("if when although though while whilst because unless whereas whenever"),
  LINKING_ADVERBS(
      """
      however therefore moreover furthermore nevertheless besides firstly secondly thirdly finally
      lastly unfortunately fortunately luckily anyway also actually consequently meanwhile
      otherwise instead personally suddenly first then well yes no for_example for_instance
      in_addition in_conclusion in_fact in_my_opinion of_course first_of_all on_the_other_hand on_the_one_hand on_the_contrary from_my_point_of_view to_my_surprise as_a_matter_of_fact
      as_a_result to_sum_up in_the_end at_first all_in_all by_the_way in_general after_that"""),
  MID_POSITION_ADVERBS(
      "always usually often sometimes never ever rarely seldom also still already"),
  NEGATIVES("not n't never no nor neither none nothing nobody nowhere"),
  QUESTION_WORDS("what where when why how who which whose"),
  MODALS("can could may might must shall should will would ca wo sha 'll 'd"),
  AUXILIARIES(
      """
      be am is are was were been being 'm 're 's have has had having 've 'd do does did will would
      shall should can could may might must ca wo sha 'll"""),

  SINGULAR_DETERMINERS("a an one this that each every another"),
  PLURAL_DETERMINERS(
      """
      these those many several few both various numerous two three four five six seven eight nine
      ten eleven twelve fifteen twenty thirty forty fifty sixty hundred thousand million"""),
  UNCOUNTABLE(
      """
      accommodation advice baggage clothing equipment evidence feedback fun furniture garbage
      hardware homework housework information jewellery knowledge luck luggage machinery money
      music news pollution progress research rubbish scenery software stuff traffic training
      transport weather bread rice health happiness shopping electricity courage leisure"""),
  /** Uncountable in their everyday meaning: "works" are factories, and "papers" are documents. */
  MOSTLY_UNCOUNTABLE(
      """
      behaviour behavior cash damage education employment energy entertainment food fruit gossip
      hair help mail nature paper permission staff support travel trouble waste water work"""),
  DAYS("monday tuesday wednesday thursday friday saturday sunday"),
  MONTHS("january february march april may june july august september october november december"),
  PERIODS("second minute hour day night week weekend month year decade century age"),
  SEASONS("spring summer autumn winter"),
  /** Set phrases whose preposition or article cannot be worked out. */
  SET_PHRASES(
      """
      in_the_future in_the_past in_the_world all_over_the_world at_the_end_of at_the_beginning_of
      at_the_moment at_the_same_time at_that_time at_this_time around_the_world at_the_weekend at_weekends at_night at_home
      at_work at_least at_all on_holiday on_foot on_television on_tv on_the_radio on_the_phone
      on_the_internet on_stage on_the_stage on_sale on_purpose on_business by_mistake by_chance
      by_accident by_post for_the_first_time in_advance in_the_middle_of in_front_of in_spite_of
      instead_of in_charge_of on_behalf_of in_touch in_love_with in_a_hurry in_public in_trouble
      on_my_own on_your_own on_their_own on_his_own on_her_own in_the_countryside
      at_the_age_of all_the_time most_of_the_time with_regard_to in_reply_to in_response_to"""),
  NATIONALITIES(
      """
      english british american european french german spanish italian greek russian polish swiss
      portuguese brazilian turkish chinese japanese korean thai arabic swedish dutch indian"""),
  TRANSPORT("bus car train plane boat ship bike bicycle taxi coach tube underground ferry"),
  PEOPLE(
      """
      person people man woman boy girl child friend student teacher actor actress artist singer
      star parent mother father brother sister doctor customer someone somebody anyone anybody
      everyone everybody journalist member musician tourist worker family one those"""),
  /** There is one of each, so the reader always knows which. */
  INSTRUMENTS("piano guitar violin drums flute trumpet cello saxophone clarinet"),
  UNIQUE_THINGS("internet world sun moon sky environment universe"),
  VERBS_OF_FEELING(
      """
      amaze annoy bore confuse depress disappoint embarrass excite exhaust fascinate frighten
      interest relax satisfy shock surprise terrify tire worry"""),
  VERBS_OF_MOVEMENT("go come travel move return fly"),
  VERBS_OF_STATE("know want need like love hate believe understand prefer belong seem own mean"),
  VERBS_OF_REPORTING("say tell think know promise state realise realize hope believe explain"),
  /** A verb with a noun that it is the usual partner of. */
  COLLOCATIONS(
      """
      make_mistake make_decision make_friend make_noise make_effort make_progress make_money
      make_call make_suggestion make_complaint make_change make_choice make_plan make_difference
      make_promise make_appointment make_reservation make_bed make_film make_speech make_list
      do_homework do_housework do_exercise do_sport do_job do_work do_research do_business
      do_favour do_course do_activity do_thing do_shopping do_damage take_photo take_photograph
      take_picture take_exam take_break take_risk take_care take_part take_place take_bus
      take_shower take_holiday have_fun have_party have_breakfast have_lunch have_dinner have_experience
      have_rest have_problem have_time have_holiday have_look give_advice give_answer
      give_information give_opinion give_refund give_example pay_attention tell_truth tell_lie
      tell_story tell_secret tell_joke keep_secret keep_promise spend_time spend_money spend_day
      spend_week spend_holiday spend_night spend_hour spend_evening ask_question miss_bus
      miss_train catch_bus catch_cold earn_money commit_crime ride_bike ride_bicycle ride_horse
      solve_problem watch_television watch_tv play_tennis play_football play_basketball
      play_golf play_role wear_clothes heavy_rain heavy_traffic strong_wind high_price low_price
      high_speed large_number large_amount wide_range wide_variety free_time loud_noise"""),
  VERBS_BEFORE_ING(
      """
      admit avoid consider delay deny dislike enjoy fancy finish imagine involve keep mind miss
      postpone practise practice quit recommend risk suggest"""),
  VERBS_BEFORE_TO(
      """
      afford agree arrange choose decide deserve expect fail hope intend learn manage need offer
      plan pretend promise refuse seem tend threaten want wish"""),
  VERBS_BEFORE_OBJECT_AND_TO(
      "advise allow ask enable encourage expect force invite order persuade remind teach tell want"),
  VERBS_WITHOUT_PREPOSITION(
      """
      answer approach ask attend call contact discuss enter join lack marry meet mention phone
      reach resemble telephone tell thank visit affect influence"""),
  VERBS_BEFORE_ADJECTIVE("be become seem feel look sound smell taste"),
  /** A lemma with the preposition that it takes. */
  DEPENDENT_PREPOSITIONS(
      """
      arrive_at arrive_in forward_to explain_to say_to advertisement_for trip_to visit_to
      invitation_to key_to cause_of experience_of knowledge_of chance_of respect_for need_for
      impact_on difference_between relationship_with problem_with contact_with kind_to rude_to
      polite_to nice_to addicted_to used_to related_to allergic_to dependent_on based_on
      crowded_with familiar_with popular_with jealous_of scared_of frightened_of typical_of
      sorry_for late_for prepare_for hope_for care_for compare_with hear_from hear_about
      know_about learn_about read_about object_to lead_to refer_to contribute_to happen_to
      recover_from escape_from benefit_from specialise_in result_in comment_on communicate_with
      cope_with argue_with stare_at smile_at shout_at translate_into divide_into
      regard_to regards_to attention_to opposite_of lack_of
      accuse_of afraid_of agree_with angry_with apologise_for apologize_for apply_for approve_of
      ashamed_of ask_for aware_of bad_at believe_in belong_to bored_with capable_of care_about
      complain_about concentrate_on congratulate_on consist_of deal_with depend_on different_from
      disagree_with disappointed_with dream_of excited_about famous_for focus_on fond_of full_of
      good_at grateful_for insist_on interest_in interested_in involved_in keen_on laugh_at
      listen_to look_at look_for married_to participate_in pay_for pleased_with proud_of react_to
      ready_for reason_for rely_on reply_to responsible_for satisfied_with search_for similar_to
      solution_to succeed_in suffer_from suitable_for surprised_at talk_to talk_about speak_to
      think_about think_of tired_of wait_for worried_about worry_about write_to advantage_of
      increase_in effect_on influence_on access_to answer_to information_about""");

  private final Set<String> words;
  private final String written;

  WordList(String words) {
    written = words;
    this.words =
        Arrays.stream(words.split("\\s+"))
            .map(word -> word.replace('_', ' '))
            .collect(Collectors.toUnmodifiableSet());
  }

  /** False if none of its words and phrases can hold this term. */
  boolean mayHold(Term term) {
    return written.contains(term.lower());
  }

  public boolean has(String lowerCaseWords) {
    return words.contains(lowerCaseWords);
  }
}
