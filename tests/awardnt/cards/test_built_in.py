"""A scenario for each built-in card, named after its key."""

from tests.awardnt.positions import ANA, BEA, Position, side


def entering(card, bea=None, seed=0, **ana):
    ana["hand"] = f"{card} {ana.get('hand', '')}"
    return Position(side(**ana), bea, seed=seed).do(f"play:{card}", "lane:left")


def casting(card, bea=None, **ana):
    ana["hand"] = f"{card} {ana.get('hand', '')}"
    return Position(side(**ana), bea).do(f"play:{card}")


def using(card, bea=None, **ana):
    return Position(side(left=card, **ana), bea).do("use:left")


def arriving_late(card, **ana):
    """Ana went second. For whoever started, the card does nothing."""
    early, late = (Position(side(hand=card, **ana), turn=turn).do(f"play:{card}", "lane:left") for turn in (3, 4))
    assert len(early.log()) == 1
    return late


def knocked_off(card, **ana):
    """Bea's card falls from her library on Ana's turn."""
    return casting("triplicate", side(library=f"1|1 1|1 1|1 {card}"), **ana)


def is_tapped_with_both_actions(game):
    return game.creature(ANA, "left").tapped and game.actions == 2


def shaved(card, **bea):
    """Bea's card dies on Ana's turn."""
    return casting("dry-shave", side(left=card, **bea)).do(f"target:{card}")


# Laughter


def test_brother_in_law():
    game = entering("brother-in-law", side(left="1|1", right="5|5")).do("target:5|5")
    assert [game.creature(BEA, lane).tapped for lane in ("left", "right")] == [False, True]


def test_table_cat():
    assert entering("table-cat").libraries == (12, 11)


def test_mime():
    assert Position(side(left="mime"), side(left="5|5")).do("attack:left").libraries == (12, 10)


def test_warm_up_act():
    game = shaved("warm-up-act")
    assert (game.hand(BEA), game.graveyard(BEA)) == ("warm-up-act", "")


def test_other_cat():
    games = [entering("other-cat", seed=seed) for seed in range(8)]
    assert {("Heads." in game.log(), game.figures(ANA, "left")) for game in games} == {(True, (4, 3)), (False, (2, 1))}


def test_explain_the_joke():
    game = casting("explain-the-joke", side(left="4|4", right="5|1"))
    assert not game.offers("target:5|1")
    assert game.do("target:4|4").hand(BEA) == "4|4"


def test_one_for_the_road():
    game = casting("one-for-the-road", side(left="1|1", right="2|2"))
    assert game.actions == 2
    assert not game.do("end-turn").offers("attack")
    assert game.do("end-turn", "end-turn").offers("attack:left")


def test_canned_laughter():
    assert casting("triplicate", side(left="canned-laughter"), left="canned-laughter").libraries == (12, 8)


def test_phone_in_host():
    game = Position(side(left="phone-in-host", hand="mime"), side(left="3|3", right="4|4")).do("use:left")
    assert not game.offers("target:4|4")
    assert (game.do("target:3|3", "discard:mime").hand(BEA), game.graveyard(ANA)) == ("3|3", "mime")


def test_cats_in_a_coat():
    game = Position(side(left="cats-in-a-coat", graveyard="table-cat mime hr-cat"), side(graveyard="table-cat"))
    assert game.figures(ANA, "left") == (4, 3)
    assert Position(side(left="cats-in-a-coat", graveyard="table-cat " * 4)).figures(ANA, "left") == (5, 3)


def test_funeral_giggles():
    game = casting("funeral-giggles", side(left="1|1", right="2|2"), left="1|1")
    assert [creature.tapped for creature in game.view().creatures if creature] == [False, True, True]
    assert (game.libraries, game.actions) == ((12, 11), 2)


def test_algecirense():
    assert not entering("algecirense", side(left="1|1", right="2|2")).do("end-turn").offers("attack")


def test_guilt_kitten():
    assert Position(side(left="guilt-kitten"), side(left="5|5")).do("attack:left").libraries == (12, 9)
    assert shaved("guilt-kitten").libraries == (10, 12)


def test_helpful_heckler():
    game = using("helpful-heckler", side(left="5|5", right="1|1")).do("target:5|5")
    assert (game.libraries, game.actions, game.offers("use")) == ((12, 11), 1, False)
    assert (game.do("end-turn").offers("attack:left"), game.offers("attack:right")) == (False, True)


def test_red_dot():
    game = using("red-dot")
    assert game.libraries == (12, 11) and is_tapped_with_both_actions(game) and not game.offers("use")


def test_banana_skin():
    game = knocked_off("banana-skin", left="3|3", right="4|4")
    assert (game.hand(ANA), game.pile(ANA, "right")) == ("3|3", "4|4")


def test_voice_note():
    game = using("voice-note", side(hand="mime viking")).do("discard:mime")
    assert game.hand(BEA) == "viking" and is_tapped_with_both_actions(game)


def test_shots_friend():
    game = entering("shots-friend", side(left="5|5", right="1|1")).do("target:5|5", "end-turn")
    assert (game.offers("attack:left"), game.offers("attack:right")) == (False, True)


def test_one_joke_dad():
    game = using("one-joke-dad", side(left="3|3", right="4|4"), hand="mime")
    assert not game.offers("target:4|4")
    assert (game.do("target:3|3", "discard:mime").hand(BEA), game.graveyard(ANA)) == ("3|3", "mime")
    assert is_tapped_with_both_actions(game)


def test_five_minutes_away():
    assert arriving_late("five-minutes-away").actions == 2


# Beard


def test_stubble():
    assert entering("1|1", left="stubble").figures(ANA, "left") == (4, 4)


def test_lumberjack():
    assert Position(side(left="lumberjack")).do("attack:left").libraries == (12, 9)


def test_crumb():
    assert entering("crumb").actions == 2


def test_moustache():
    assert entering("moustache", left="3|3", drunk="left", hand="crumb").do("attack:left").libraries == (12, 6)


def test_barber():
    assert entering("barber", side(right="5|1")).graveyard(BEA) == "5|1"


def test_montana_de_cocaina():
    assert entering("montana-de-cocaina", left="1|1 1|1 1|1").figures(ANA, "left") == (6, 6)


def test_dry_shave():
    assert (shaved("1|3").graveyard(BEA), shaved("1|4").graveyard(BEA)) == ("1|3", "")


def test_trip_to_turkey():
    game = casting("trip-to-turkey", left="1|1").do("target:1|1", "end-turn", "end-turn")
    assert game.figures(ANA, "left") == (3, 3)


def test_viking():
    game = Position(side(left="1|2 viking"), side(left="0|1 0|2")).do("attack:left", "defend")
    assert (game.pile(BEA, "left"), game.libraries) == ("", (12, 11))


def test_beard_dweller():
    assert entering("beard-dweller", side(left="5|2")).graveyard(BEA) == ""
    assert entering("beard-dweller", side(left="5|2"), left="1|1").graveyard(BEA) == "5|2"
    uncovered = casting("going-to-eat-that", side(left="beard-dweller 1|1")).do("target:1|1")
    assert uncovered.figures(BEA, "left") == (4, 2)


def test_omelette_flip():
    game = casting("omelette-flip", left="mime 1|1 2|2", drunk="left").do("target:2|2")
    assert (game.pile(ANA, "left"), game.offers("attack:left"), game.actions) == ("2|2 1|1 mime", True, 2)


def test_uncle_robot():
    def winner(under):
        return Position(side(left="0|1 " * under + "uncle-robot")).do("attack:left").winner

    assert (winner(3), winner(4)) == (None, ANA)


def test_beard_with_man():
    game = Position(side(left="beard-with-man"))
    assert [game.do("end-turn").figures(ANA, "left") for _ in range(4)] == [(3, 3), (4, 4), (4, 4), (5, 5)]


def test_beard_oil():
    assert not Position(side(left="beard-oil")).offers("use")
    game = using("beard-oil", right="2|2").do("target:2|2")
    assert is_tapped_with_both_actions(game)
    assert game.do("end-turn").figures(ANA, "right") == (3, 3)


def test_comb_over():
    assert entering("comb-over").figures(ANA, "left") == (1, 2)
    assert entering("comb-over", side(left="1|1", right="1|1 1|1")).figures(ANA, "left") == (3, 4)


def test_ingrown_hair():
    game = knocked_off("ingrown-hair", left="5|2", right="1|1")
    assert game.decision.seat == BEA
    assert (game.do("target:5|2").pile(ANA, "left"), game.pile(ANA, "right")) == ("", "1|1")


def test_barbecue_boss():
    game = using("barbecue-boss", side(right="5|2"), hand="mime").do("target:5|2", "discard:mime")
    assert (game.graveyard(ANA), game.graveyard(BEA), game.actions) == ("mime", "5|2", 2)


def test_only_wax():
    game = casting("only-wax", side(left="5|2")).do("target:5|2")
    assert (game.pile(BEA, "left"), game.libraries, game.actions) == ("", (12, 11), 2)


def test_rapunzels_brother():
    game = using("rapunzels-brother", side(right="5|3")).do("target:5|3")
    assert game.damage(BEA, "right") == [2] and is_tapped_with_both_actions(game)


def test_late_bloomer():
    game = arriving_late("late-bloomer")
    assert (game.figures(ANA, "left"), game.actions) == ((4, 2), 2)


# Management


def test_clerk_at_breakfast():
    game = Position(side(left="clerk-at-breakfast", right="clerk-at-breakfast 1|1"))
    assert game.options == ["end-turn", "attack:right"]


def test_intern():
    game = Position(side(left="intern"), side(right="5|3")).do("use:left", "target:5|3")
    assert (game.graveyard(ANA), game.graveyard(BEA)) == ("intern", "5|3")


def test_printer():
    game = Position(side(left="5|1"), side(left="printer")).do("attack:left", "defend")
    assert (game.libraries, game.graveyard(BEA)) == ((10, 12), "printer")


def test_hr_cat():
    game = Position(side(left="hr-cat", right="1|1")).do("use:left", "sacrifice:1|1")
    assert (game.libraries, game.graveyard(ANA), game.offers("use:left")) == ((12, 8), "1|1", True)


def test_consultant():
    game = entering("consultant", side(left="5|5"))
    assert (game.decision.seat, game.options) == (ANA, ["lane:middle", "lane:right"])
    assert (game.do("lane:right").pile(BEA, "right"), game.pile(BEA, "left")) == ("5|5", "")


def test_triplicate():
    assert casting("triplicate", graveyard="triplicate triplicate encore").libraries == (12, 9)
    game = Position(side(hand="triplicate", graveyard="triplicate " * 3))
    assert not game.offers("play")
    assert game.why_not(game.state.players[ANA].hand[0])[0].endswith("has 3 or more cards of type Form")


def test_come_back_tomorrow():
    game = casting("come-back-tomorrow", side(left="5|5", right="1|1")).do("target:5|5")
    assert (game.libraries, game.actions) == ((12, 11), 2)
    assert (game.do("end-turn").offers("attack:left"), game.offers("attack:right")) == (False, True)


def test_meeting():
    game = Position(side(left="meeting"))
    assert [game.do("end-turn").libraries for _ in range(2)] == [(12, 10), (11, 10)]


def test_tax_inspector():
    assert entering("1|1", side(right="tax-inspector"), middle="tax-inspector").libraries == (11, 12)


def test_extension():
    game = casting("extension", graveyard="mime 1|1 1|1 1|1 1|1")
    assert (game.libraries, game.graveyard(ANA), game.gone(ANA)) == ((16, 12), "mime", "extension")


def test_restructuring():
    assert not Position(side(hand="restructuring"), side(left="9|9")).offers("play")
    game = casting("restructuring", side(left="9|9"), hand="restructuring").do("target:9|9", "discard")
    assert (game.graveyard(ANA), game.graveyard(BEA)) == ("restructuring restructuring", "9|9")


def test_brazo_izquierdo():
    game = Position(bea=side(left="brazo-izquierdo", library=0, graveyard="mime 1|1 1|1")).do("end-turn")
    assert (game.winner, game.libraries, game.hand(BEA), game.gone(BEA)) == (None, (12, 2), "", "brazo-izquierdo")
    assert game.do(*["end-turn"] * 6).winner == ANA
    assert Position(bea=side(left="brazo-izquierdo 1|1", library=0)).do("end-turn").winner == ANA


def test_spreadsheet_keeper():
    game = Position(side(left="spreadsheet-keeper"))
    assert [game.do("end-turn").actions for _ in range(2)] == [2, 3]


def test_rubber_stamp():
    game = using("rubber-stamp", drunk="left")
    assert (game.libraries, game.actions, game.offers("use")) == ((12, 10), 1, False)


def test_it_man():
    game = using("it-man", side(left="1|1 2|2", right="4|4"))
    assert not game.offers("target:4|4")
    assert game.do("target:2|2").hand(BEA) == "1|1 2|2"


def test_reply_all():
    game = casting("reply-all", side(left="1|1", right="1|1 1|1"), left="1|1")
    assert (game.libraries, game.actions) == ((12, 10), 2)


def test_knowing_shredder():
    game = using("knowing-shredder", hand="mime").do("discard:mime")
    assert (game.libraries, game.actions, game.offers("use")) == ((12, 10), 2, False)


def test_residents_chair():
    game = using("residents-chair", side(left="bassist", right="5|5"), hand="mime").do("discard:mime")
    assert game.decision.seat == BEA
    assert (game.do("sacrifice:bassist").graveyard(BEA), game.creature(ANA, "left").tapped) == ("bassist", True)


def test_fast_notary():
    game = using("fast-notary", side(left="9|9"))
    assert (game.libraries, game.offers("use")) == ((12, 8), False)


def test_delayed_train():
    assert arriving_late("delayed-train").libraries == (12, 9)


# Music


def test_recorder_child():
    game = entering("recorder-child", side(left="2|1", middle="2|2", right="3|1"), right="1|1")
    assert (game.graveyard(ANA), game.graveyard(BEA)) == ("", "2|1 3|1")


def test_guitar_guy():
    assert Position(side(left="guitar-guy"), side(left="1|3")).do("attack:left").graveyard(BEA) == "1|3"


def test_bassist():
    game = casting("dry-shave", side(left="bassist", right="1|1"))
    assert game.why_not("lane:3") == ("Your cards cannot choose Bassist (Presumably)", "AW-3")
    assert casting("trip-to-turkey", left="bassist").offers("target:bassist")


def test_triangle():
    game = Position(side(left="triangle", right="2|2"), side(left="2|2"))
    assert [game.figures(*at) for at in ((ANA, "left"), (ANA, "right"), (BEA, "left"))] == [(1, 3), (3, 2), (2, 2)]


def test_tenor_cat():
    game = Position(side(left="tenor-cat")).do("attack:left")
    assert (game.libraries, game.creature(ANA, "left").tapped) == ((12, 10), False)


def test_encore():
    game = Position(side(hand="encore", left="3|3")).do("attack:left", "play:encore", "target:3|3", "attack:left")
    assert game.libraries == (12, 5)


def test_key_change():
    game = casting("key-change", left="1|1", right="2|2")
    assert (game.figures(ANA, "left"), game.figures(ANA, "right"), game.actions) == ((3, 2), (4, 3), 2)
    assert game.do("end-turn").figures(ANA, "left") == (1, 1)


def test_mariachis():
    assert entering("mariachis", side(left="1|1"), right="1|1 1|1").figures(ANA, "left") == (3, 3)


def test_wedding_dj():
    assert entering("3|3", right="wedding-dj").offers("attack:left")
    assert not entering("wedding-dj").offers("attack:left")


def test_upstairs_drummer():
    game = Position(side(left="upstairs-drummer"), side(left="5|1")).do("attack:left")
    assert (game.pile(BEA, "left"), game.libraries) == ("", (12, 9))


def test_summer_hit():
    assert casting("summer-hit", left="1|1", right="1|1 1|1").libraries == (12, 10)
    assert casting("triplicate", side(library="1|1 1|1 summer-hit")).hand(BEA) == "summer-hit"


def test_conductor():
    game = shaved("conductor", right="2|2")
    assert Position(side(left="conductor", right="2|2")).figures(ANA, "right") == (3, 3)
    assert game.figures(BEA, "right") == (2, 2)


def test_farewell_tour():
    game = shaved("farewell-tour", right="1|1")
    assert (game.figures(BEA, "right"), game.hand(BEA)) == ((2, 2), "farewell-tour")


def test_counting_roadie():
    game = using("counting-roadie", right="2|2").do("target:2|2")
    assert game.figures(ANA, "right") == (4, 2) and is_tapped_with_both_actions(game)
    assert game.do("end-turn").figures(ANA, "right") == (2, 2)


def test_hold_music():
    game = using("hold-music", side(right="3|3")).do("target:3|3")
    assert is_tapped_with_both_actions(game)
    assert game.do("end-turn").figures(BEA, "right") == (2, 2)


def test_is_this_thing_on():
    assert (
        casting("is-this-thing-on", side(left="5|2", middle="5|3", right="1|1"), left="1|1").graveyard(BEA) == "5|2 1|1"
    )
    game = knocked_off("is-this-thing-on", left="5|1", right="5|2")
    assert (game.pile(ANA, "left"), game.damage(ANA, "right")) == ("", [1])


def test_karaoke_boss():
    game = using("karaoke-boss", middle="1|1", right="2|2")
    assert [game.figures(ANA, lane) for lane in ("left", "middle", "right")] == [(3, 4), (2, 2), (3, 3)]
    assert is_tapped_with_both_actions(game)


def test_lift_bagpiper():
    game = using("lift-bagpiper", side(left="9|9", right="1|1"))
    assert (game.hand(BEA), game.actions) == ("9|9", 1)


def test_one_man_band():
    game = using("one-man-band", right="1|1 1|1")
    assert game.libraries == (12, 10) and is_tapped_with_both_actions(game)


def test_late_headliner():
    game = arriving_late("late-headliner", right="1|1")
    assert (game.figures(ANA, "left"), game.figures(ANA, "right"), game.actions) == ((3, 2), (2, 1), 2)


# Magpiery


def test_bag_magpie():
    assert entering("bag-magpie", graveyard="dry-shave mime").hand(ANA) == "dry-shave"


def test_buffet_grandma():
    assert entering("buffet-grandma", library="1|1 mime").hand(ANA) == "mime"


def test_stale_churrita():
    assert entering("barber", side(left="stale-churrita")).pile(BEA, "left") == "stale-churrita"
    assert entering("table-cat", side(library="1|1 stale-churrita")).hand(BEA) == "stale-churrita"


def test_pigeon():
    assert shaved("1|1", right="pigeon").figures(BEA, "right") == (3, 3)
    peeled = casting("going-to-eat-that", side(left="1|1 2|2"), left="pigeon").do("target:2|2")
    assert peeled.figures(ANA, "left") == (2, 2)


def test_peephole():
    game = entering("peephole", side(hand="mime viking"))
    assert (game.decision.seat, game.decision.pacing.needs_hand) == (BEA, True)
    assert game.do("discard:mime").graveyard(BEA) == "mime"
    assert [card.face for card in game.view(ANA).players[BEA].hand] == ["viking"]
    assert game.view().players[BEA].hand == ()


def test_skip_find():
    game = casting("skip-find", graveyard="table-cat dry-shave")
    assert not game.offers("target:dry-shave")
    assert (game.do("target:table-cat", "lane:right").pile(ANA, "right"), game.libraries) == ("table-cat", (12, 11))


def test_still_available():
    game = casting("still-available", library="mime dry-shave encore")
    assert (game.hand(ANA), game.libraries, game.actions) == ("mime", (2, 12), 2)
    assert entering("peephole", side(hand="still-available")).hand(BEA) == "still-available"


def test_cable_drawer():
    game = Position(side(hand="triplicate", left="cable-drawer", graveyard="encore mime"))
    assert (game.figures(ANA, "left"), game.do("play:triplicate").figures(ANA, "left")) == ((2, 3), (3, 3))


def test_seagull():
    def power(answer):
        return Position(side(left="seagull"), side(left="0|9")).do("attack:left", answer).figures(ANA, "left")

    assert (power("let-through"), power("defend")) == ((4, 2), (3, 2))


def test_haggler():
    game = Position(side(left="haggler"), side(left="3|3 5|2")).do("use:left", "target:5|2")
    assert (game.figures(BEA, "left"), game.libraries) == ((3, 3), (11, 12))


def test_going_to_eat_that():
    assert casting("going-to-eat-that", side(left="1|1 9|9")).do("target:9|9").pile(BEA, "left") == "1|1"


def test_borrowed_tub():
    game = casting("borrowed-tub", side(left="3|3", right="4|4"))
    assert not game.offers("target:4|4")
    game.do("target:3|3", "lane:middle")
    assert (game.pile(ANA, "middle"), game.pile(BEA, "left"), game.offers("attack")) == ("3|3", "", False)
    assert game.libraries == (10, 12)


def test_magpie_queen():
    def ending():
        return Position(side(left="magpie-queen", hand="encore", graveyard="5|5")).do("end-turn")

    game = ending().do("pay", "discard:encore", "lane:right")
    assert (game.pile(ANA, "right"), game.graveyard(ANA), game.state.active) == ("5|5", "encore", BEA)
    assert ending().do("decline").hand(ANA) == "encore"


def test_hopeful_detectorist():
    game = using("hopeful-detectorist", graveyard="dry-shave mime").do("target:dry-shave")
    assert game.hand(ANA) == "dry-shave" and is_tapped_with_both_actions(game)


def test_doubtful_yoghurt():
    game = using("doubtful-yoghurt", side(right="5|4")).do("target:5|4")
    assert (game.figures(BEA, "right"), game.graveyard(ANA), game.actions) == ((2, 1), "doubtful-yoghurt", 2)


def test_biscuit_tin():
    assert knocked_off("biscuit-tin", hand="mime").graveyard(ANA) == "triplicate mime"


def test_sunlounger_towel():
    game = using("sunlounger-towel", side(left="5|5", right="1|1"))
    assert is_tapped_with_both_actions(game)
    assert (game.do("end-turn").offers("attack:left"), game.offers("attack:right")) == (False, True)


def test_regifting_aunt():
    game = using("regifting-aunt", graveyard="5|5 dry-shave", hand="mime")
    assert not game.offers("target:dry-shave")
    assert game.do("target:5|5", "discard:mime", "lane:right").pile(ANA, "right") == "5|5"
    assert is_tapped_with_both_actions(game)


def test_minding_museum():
    game = using("minding-museum", side(left="2|5", right="3|3"))
    assert not game.offers("target:3|3")
    assert (game.do("target:2|5", "lane:middle").pile(ANA, "middle"), game.pile(BEA, "left")) == ("2|5", "")


def test_pudding_guest():
    game = arriving_late("pudding-guest", library="1|1 mime")
    assert (game.hand(ANA), game.actions) == ("mime", 2)


# Promos


def test_golden_churrita():
    assert Position(side(left="1|1"), side(left="golden-churrita")).do("attack:left").libraries == (12, 11)


def test_tournament_friend():
    game = entering("tournament-friend", hand="mime mime")
    assert game.figures(ANA, "left") == (2, 2)
    assert (game.do("use:left").figures(ANA, "left"), game.actions, game.offers("use")) == ((3, 3), 1, False)


def test_table_flip():
    game = casting("table-flip", side(left="bassist"), right="1|1 2|2")
    assert (game.view().creatures, game.libraries) == ((None,) * 6, (10, 10))
