"""Each built-in card does what it says (RI-40)."""

from tabletop.games.rise.catalogue import CARDS
from tabletop.games.rise.collection import COLLECTION
from tabletop.games.rise.language.card import TYPES_IN_ORDER
from tabletop.games.rise.language.keywords import MARKS, TYPES
from tests.rise.table import ANA, BEA, position, side


def summoned(face, ana=None, bea=None, *choices, **rest):
    ana = ana or side()
    ana["hand"] += f" {face}"
    return position(ana, bea, **rest).play(f"summon:{face}", *choices)


def skill(summoner, number, field="", bea=None, *choices, **given):
    game = position(side(field, summoners=summoner, **{"coins": 5, **given}), bea)
    return game.play(f"skills:{summoner}", f"skill:{number}", *choices)


def test_ri_40_the_set_is_large_enough_and_every_card_has_its_test():
    summoners = [card for card in CARDS.values() if card.type == "summoner"]
    assert len(summoners) >= 6
    assert len(CARDS) - len(summoners) >= 90
    assert len(COLLECTION.ready) >= 4
    assert [key for key in CARDS if f"test_{key.replace('-', '_')}" not in globals()] == []


def test_ri_40_every_card_type_and_keyword_is_printed_and_every_type_is_asked_for():
    assert {card.type for card in CARDS.values()} == set(TYPES_IN_ORDER)
    assert {mark for card in CARDS.values() for mark in card.marks} == set(MARKS)
    asked = {getattr(part, "having", None) for card in CARDS.values() for part in card.parts()}
    assert TYPES - asked == {"bomb", "food"}  # Explosion and Poison ask for those.
    assert all(CARDS[key].callable for card in CARDS.values() for key in card.mentions())


# The Stair


def test_level():
    assert position(side(hand="level")).do("level", "raise:alba").points(ANA) == (7, 1)


def test_porter():
    game = summoned("porter")
    assert (game.figures("porter"), game.points(ANA)) == ((2, 3), (4, 1))


def test_errand_girl():
    assert summoned("errand-girl").hand(ANA) == ["porter"]


def test_stray_comet():
    game = position(side("stray-comet"), side("porter")).combat("stray-comet", "porter")
    assert (game.ether(ANA), game.graveyard(ANA), game.graveyard(BEA)) == (1, [], ["porter"])


def test_next_flight():
    game = summoned("next-flight", side(library="ivy level ivy")).do("find:level")
    assert (game.hand(ANA), game.ether(ANA)) == (["level"], 1)
    assert summoned("next-flight").options == ["pass"]


def test_second_wind():
    game = summoned("second-wind", side("wicket~"), None, "target:wicket")
    assert (game.figures("wicket"), game.card("wicket").tilted) == ((3, 5), False)
    assert game.end_turn().figures("wicket") == (2, 3)


def test_spring_clean():
    game = summoned("spring-clean", None, side("copper-pot"), "target:copper-pot")
    assert (game.graveyard(BEA), game.hand(ANA)) == (["copper-pot"], ["porter"])


def test_wrecker():
    assert summoned("wrecker", None, side("toll-gate porter")).field(BEA) == ["porter"]
    assert summoned("wrecker").field(ANA) == ["wrecker"]


def test_collapse():
    game = summoned("collapse", side("porter"), side("soot-drake phalanx wicket"))
    assert (game.field(ANA), game.field(BEA)) == ([], ["phalanx", "wicket"])


def test_banister():
    assert position(side("banister porter", "level")).play("level", "raise").figures("porter") == (3, 4)


def test_pickpocket():
    game = position(side("pickpocket"), side("wicket", coins=3)).combat("pickpocket")
    assert (game.coins(ANA), game.coins(BEA), game.life(BEA)) == (1, 2, (18, 20))
    assert "loses a coin. Gain a coin." in game.sheet("pickpocket")[1]


# The Sugarworks


def test_praline():
    game = skill("praline", 0, "", None, "target:aldo", life=(17, 9))
    assert game.life(ANA) == (17, 10)
    assert not game.do("skills:praline").offers("skill:0")
    assert skill("praline", 1).field(ANA) == ["gumdrop"]
    game = skill("praline", 2, "jelly-cub porter")
    assert (game.figures("jelly-cub"), game.figures("porter"), game.coins(ANA)) == ((2, 3), (2, 3), 2)


def test_old_anise():
    assert skill("old-anise", 0).ether(ANA) == 1
    assert skill("old-anise", 1).field(BEA) == ["bad-apple"]
    game = skill("old-anise", 2, "", side("porter"), "target:porter", ether=2)
    assert (game.field(BEA), game.ether(ANA)) == ([], 0)


def test_gumdrop():
    assert position(side("gumdrop! gumdrop!")).do("use:gumdrop", "pile").figures("gumdrop") == (2, 2)


def test_bad_apple():
    game = position(side("porter"), side("bad-apple", coins=1)).attack("porter")
    assert game.blockers() == []
    game.block().fight().next_turn().do("suffer:bruno").play("use:bad-apple", "action")
    assert (game.life(BEA), game.field(BEA), game.ether(BEA)) == ((18, 19), [], 1)


def test_jelly_cub():
    assert position(side("jelly-cub! gumdrop")).do("use:jelly-cub", "pile").figures("jelly-cub") == (2, 3)


def test_floss_moth():
    game = position(side("floss-moth jelly-cub"), side("porter")).do("use:floss-moth", "pile", "pile")
    assert game.attack("floss-moth").blockers() == []


def test_confectioner():
    assert summoned("confectioner").field(ANA) == ["confectioner", "gumdrop"]


def test_ginger_guard():
    assert position(side("swift"), side("ginger-guard")).combat("swift", "ginger-guard").field(ANA) == []


def test_stale_loaf():
    game = summoned("stale-loaf").next_turn().next_turn()
    assert game.do("suffer:alba").combat("stale-loaf").life(BEA) == (16, 20)
    assert game.life(ANA) == (19, 20)


def test_sweet_tooth():
    game = position(side("sweet-tooth! gumdrop", coins=1)).play("use:sweet-tooth", "action", "sacrifice:gumdrop")
    assert (game.figures("sweet-tooth"), game.ether(ANA)) == ((4, 4), 1)
    assert not position(side("sweet-tooth!", coins=1)).offers("use")


def test_pie_pedlar():
    assert summoned("pie-pedlar").field(BEA) == ["bad-apple"]


def test_sorbet_golem():
    assert summoned("shrink", side("sorbet-golem"), None, "target").figures("sorbet-golem") == (3, 4)


def test_ether_eel():
    game = summoned("ether-eel", side(ether=1))
    assert game.figures("ether-eel") == (4, 4)
    assert game.do("ether-coin").figures("ether-eel") == (1, 4)


def test_toffee_ox():
    assert position(side("toffee-ox"), side("porter")).combat("toffee-ox", "porter").life(BEA) == (19, 20)


def test_soda_geyser():
    game = position(side("soda-geyser jelly-cub")).do("use:soda-geyser", "pile", "pile")
    assert game.combat("soda-geyser").life(BEA) == (16, 16)


def test_wedding_cake():
    assert summoned("doom", side("wedding-cake"), None, "target").field(ANA) == ["gumdrop"] * 3


def test_candy_cane():
    assert summoned("candy-cane", side("porter copper-pot"), None, "equip:porter").figures("porter") == (4, 5)


def test_ether_still():
    game = summoned("ether-still").next_turn()
    assert (game.ether(ANA), game.next_turn().ether(ANA)) == (0, 1)


def test_copper_pot():
    game = summoned("copper-pot", side("gumdrop porter"), side("jelly-cub"))
    assert [game.figures(face) for face in ("gumdrop", "porter", "jelly-cub")] == [(2, 2), (2, 3), (1, 2)]


def test_spoil():
    game = summoned("spoil", None, side("porter"), "target:porter").next_turn().do("suffer:berta")
    assert (game.figures("porter"), game.life(BEA)) == ((1, 2), (19, 20))


def test_sugar_rush():
    assert summoned("sugar-rush", side("porter swift")).combat("porter swift").life(BEA) == (13, 20)


def test_hot_caramel():
    game = position(side(hand="hot-caramel"), side("gunner steam-ram")).do("summon")
    assert game.why_not(game.id("steam-ram"))[0] == "The target must be an opposing creature with attack 4 or less"
    assert game.play("target:gunner").field(BEA) == ["steam-ram"]


# The Powder Yard


def test_cinder():
    assert skill("cinder", 0, "porter", None, "target").figures("porter") == (3, 3)
    assert skill("cinder", 1, "", side("swift"), "target").field(BEA) == []
    assert skill("cinder", 2).life(BEA) == (18, 18)


def test_saltpetre():
    assert skill("saltpetre", 0).coins(ANA) == 6
    assert skill("saltpetre", 1, "porter").figures("porter") == (3, 3)
    assert skill("saltpetre", 2, "porter", None, "target").figures("porter") == (3, 4)
    assert not position(side(summoners="saltpetre", coins=5)).do("skills").offers("skill:1")


def test_squib():
    assert summoned("doom", side("porter squib@porter"), None, "target:porter").ether(ANA) == 1


def test_fuse_imp():
    game = summoned("fuse-imp", side(hand="powder-keg"), side("phalanx")).play("summon:powder-keg", "equip")
    assert game.figures("fuse-imp") == (2, 1)
    assert game.do("pass", "pass", "attack", "done").play("use:fuse-imp", "target").field(BEA) == []


def test_sapper():
    game = position(side("sapper! squib@sapper"), side("porter")).do("pass", "pass")
    assert game.play("use:sapper", "target").graveyard(BEA) == ["porter"]


def test_stoker():
    assert position(side("stoker!", coins=1), tosses="SF").play("use", "rage").figures("stoker") == (3, 3)


def test_spark_hound():
    game = summoned("spark-hound").combat("spark-hound")
    assert (game.life(BEA), game.end_turn().figures("spark-hound")) == ((19, 20), (3, 2))


def test_firework():
    game = position(side("firework+!", coins=1), side("phalanx")).play("use:firework", "target")
    assert (game.graveyard(ANA), game.figures("phalanx")) == (["firework"], (3, 2))


def test_gunner():
    assert position(side("gunner")).combat("gunner").do("strike:bruno").life(BEA) == (20, 16)


def test_foreman():
    game = summoned("foreman", side("stoker porter"))
    assert [game.figures(face) for face in ("foreman", "stoker", "porter")] == [(3, 3), (3, 2), (2, 3)]


def test_dynamo():
    game = position(side("dynamo!", coins=4), side("swift shade")).play("use", "target:swift").play("use", "target")
    assert game.field(BEA) == []


def test_steam_ram():
    assert position(side("steam-ram"), side("porter")).combat("steam-ram", "porter").life(BEA) == (18, 20)


def test_mortar():
    assert position(side("mortar")).combat("mortar").life(BEA) == (18, 18)
    assert position(side("swift"), side("mortar")).attack("swift").blockers() == ["mortar"]


def test_soot_drake():
    assert position(side("soot-drake"), side("porter")).combat("soot-drake").life(BEA) == (16, 20)


def test_blast_furnace():
    game = position(side("blast-furnace"), side("porter"), tosses="SF").play("use", "rage")
    assert game.combat("blast-furnace", "porter").life(BEA) == (16, 20)


def test_powder_keg():
    game = position(side("sapper! powder-keg@sapper"), side("ivy porter"))
    assert game.figures("sapper") == (4, 3)
    assert game.do("pass", "pass").play("use:sapper", "target:porter").hand(ANA) == ["porter"]


def test_rocket_boots():
    game = summoned("rocket-boots", side("porter!"), side("ivy"), "equip").attack("porter")
    assert (game.blockers(), game.figures("porter")) == ([], (1, 3))


def test_flare():
    assert summoned("flare", None, side("wicket"), "target").figures("wicket") == (2, 1)


def test_misfire():
    assert summoned("misfire", None, None, "target:bruno", tosses="S").life(BEA) == (20, 15)
    game = summoned("misfire", None, None, "target:bruno", tosses="F").do("suffer:aldo")
    assert (game.life(ANA), game.life(BEA)) == ((20, 19), (20, 20))


def test_arc_flash():
    assert summoned("arc-flash", None, side("phalanx"), "target").figures("phalanx") == (3, 3)
    assert summoned("arc-flash", side("dynamo"), side("phalanx"), "target:phalanx").figures("phalanx") == (3, 1)


# The Undercroft


def test_mother_moth():
    game = skill("mother-moth", 0)
    assert (game.graveyard(ANA), game.ether(ANA)) == (["porter"], 1)
    assert skill("mother-moth", 1).field(ANA) == ["shambler"]
    game = position(side(summoners="mother-moth", coins=3, graveyard="phalanx soot-drake")).do("skills", "skill:2")
    assert (len(game.options), game.play("target").field(ANA)) == (1, ["phalanx"])


def test_doctor_leech():
    assert skill("doctor-leech", 0).coins(ANA) == 6
    assert skill("doctor-leech", 1, "", side("porter"), "target").figures("porter") == (1, 2)
    game = skill("doctor-leech", 2, "", None, "target:aldo", life=(16, 5)).do("suffer:bruno")
    assert (game.life(ANA), game.life(BEA)) == ((16, 6), (20, 19))


def test_shambler():
    game = position(side("shambler"), side("kite-archer")).combat("shambler", "kite-archer")
    assert (game.ether(ANA), game.field(BEA)) == (1, [])


def test_gravedigger():
    game = summoned("doom", side("gravedigger shambler"), None, "target:gravedigger", tosses="S")
    assert game.do("toss").figures("shambler") == (4, 3)


def test_plague_rat():
    game = position(side("plague-rat", coins=1), side("porter"), tosses="S").combat("plague-rat", "porter").do("toss")
    assert game.next_turn().figures("porter") == (1, 2)
    assert game.next_turn().figures("plague-rat") == (1, 1)


def test_bone_butler():
    game = position(side("bone-butler", coins=1), side("porter"), tosses="S").combat("bone-butler", "porter")
    assert (game.do("toss").figures("bone-butler"), game.field(BEA)) == ((4, 3), [])


def test_shade():
    assert position(side("shade"), side("porter")).attack("shade").blockers() == []


def test_night_nurse():
    assert position(side("night-nurse!", coins=2), side("porter++")).play("use", "target:porter").figures("porter") == (
        2,
        3,
    )


def test_cellar_leech():
    assert (
        position(side("cellar-leech"), side("porter")).combat("cellar-leech", "porter").card("cellar-leech").charges
        == 1
    )


def test_razor_ghoul():
    assert position(side("razor-ghoul"), side("ginger-guard")).combat("razor-ghoul", "ginger-guard").field(BEA) == []


def test_bell_ringer():
    game = summoned("collapse", side("bell-ringer porter"), side(life=(20, 0)))
    assert (game.field(ANA), game.life(BEA)) == ([], (19, 0))


def test_cold_draught():
    game = position(side("cold-draught", coins=1), side("wicket porter"), tosses="S").attack("cold-draught")
    assert game.blockers() == ["porter"]
    assert game.block("porter").fight().do("toss").figures("cold-draught") == (3, 2)


def test_poltergeist():
    game = position(side("cloud-whale"), side("poltergeist", coins=1), tosses="S").attack("cloud-whale")
    assert game.block("poltergeist").do("toss").fight().field(BEA) == ["cloud-whale"]


def test_ossuary_king():
    game = summoned("ossuary-king", side("shambler porter"))
    assert [game.figures(face) for face in ("ossuary-king", "shambler", "porter")] == [(5, 5), (3, 2), (2, 3)]


def test_shroud():
    assert summoned("shroud", side("phalanx"), side("porter"), "equip").attack("phalanx").blockers() == []


def test_bone_altar():
    game = position(side("bone-altar swift", coins=1)).play("use:bone-altar", "action", "sacrifice")
    assert (game.hand(ANA), game.graveyard(ANA)) == (["porter"] * 2, ["swift"])


def test_crypt_cough():
    assert summoned("crypt-cough", None, side("phalanx"), "target").next_turn().figures("phalanx") == (1, 4)


def test_grave_goods():
    game = summoned("grave-goods", None, side(hand="ivy"))
    assert (game.graveyard(BEA), game.hand(ANA)) == (["ivy"], ["porter"])


def test_night_shift():
    assert summoned("night-shift", side(graveyard="cloud-whale flare"), None, "target").field(ANA) == ["cloud-whale"]


def test_last_rites():
    assert summoned("last-rites", None, side("cloud-whale"), "target").graveyard(BEA) == ["cloud-whale"]


# The Gatehouse


def test_the_warden():
    assert skill("the-warden", 0, "hungry-door", None, "target").figures("hungry-door") == (4, 4)
    assert not skill("the-warden", 1, "wicket~", None, "target").card("wicket").tilted
    assert skill("the-warden", 2, "", side("ivy"), "target").zone("exclusion", BEA) == ["ivy"]


def test_picklock():
    assert skill("picklock", 0).coins(ANA) == 6
    assert skill("picklock", 1, "yard-dog", None, "target").figures("yard-dog") == (4, 4)
    assert skill("picklock", 2, library="ivy vault").do("find").hand(ANA) == ["vault"]


def test_wicket():
    assert position(side("kite-archer"), side("wicket")).combat("kite-archer", "wicket").field(ANA) == []


def test_toll_gate():
    game = position(side("stargazer! porter", coins=4), side("toll-gate")).play("use:stargazer", "action")
    assert (game.coins(ANA), game.combat("porter", "toll-gate").coins(BEA)) == (0, 1)


def test_vault():
    game = position(side("vault!", coins=4))
    assert game.figures("vault") == (2, 6)
    assert (game.play("use", "action").figures("vault"), game.hand(ANA)) == ((2, 4), ["porter"] * 2)


def test_portcullis():
    game = position(side("toffee-ox"), side(hand="portcullis")).attack("toffee-ox").play("summon").fight()
    assert game.block("portcullis").fight().field(ANA) == []


def test_arrow_slit():
    game = position(side("swift porter"), side("arrow-slit", coins=2)).attack("swift").do("use", "action")
    assert (len(game.options), game.play("target").field(ANA)) == (1, ["porter"])


def test_hungry_door():
    game = position(side("hungry-door", coins=2)).play("use", "action").combat("hungry-door")
    assert game.life(BEA) == (16, 20)


def test_siege_gate():
    game = position(side("siege-gate"), side("porter")).combat("siege-gate", "porter").next_turn().end_turn()
    assert (game.life(BEA), game.card("siege-gate").tilted) == ((18, 20), False)


def test_sentry():
    assert position(side("porter"), side("sentry")).combat("porter", "sentry").end_turn().figures("sentry") == (2, 4)


def test_crossbow_nun():
    assert position(side("cloud-bee"), side("crossbow-nun")).combat("cloud-bee", "crossbow-nun").field(ANA) == []


def test_locksmith():
    game = position(side("locksmith! vault!", coins=2), side("toll-gate"))
    game.play("use:locksmith", "action:locksmith.0", "target").play("use:locksmith", "target")
    assert (game.hand(ANA), game.figures("vault"), game.coins(ANA)) == (["porter"] * 2, (2, 6), 0)


def test_yard_dog():
    game = position(side("yard-dog", coins=4))
    assert game.decision.ahead is None
    assert game.play("use", "action").combat("yard-dog").life(BEA) == (16, 20)


def test_abbess():
    game = summoned("abbess", side("crossbow-nun porter"))
    assert [game.figures(face) for face in ("abbess", "crossbow-nun", "porter")] == [(3, 4), (3, 3), (2, 3)]


def test_phalanx():
    game = position(side("porter sapper"), side("phalanx")).combat("porter sapper", "phalanx>porter>sapper")
    assert (game.field(ANA), game.figures("phalanx")) == ([], (3, 2))


def test_the_prisoner():
    assert position(side("porter"), side("the-prisoner")).attack("porter").blockers() == []
    game = position(side("the-prisoner", coins=5), side("porter")).play("use", "action").combat("the-prisoner")
    assert (game.field(BEA), game.life(BEA)) == ([], (14, 20))


def test_twin_keepers():
    game = summoned("twin-keepers", side(hand="shrink")).play("summon:shrink", "target")
    assert (game.points(ANA), game.figures("twin-keepers")) == ((1, 0), (5, 5))


def test_shackles():
    game = summoned("shackles", side("porter"), side("phalanx"), "equip:phalanx")
    assert game.attack("porter").blockers() == []
    assert game.block().fight().next_turn().decision.ahead is None


def test_lost_property():
    game = position(side("lost-property", coins=5, exclusion="ivy", graveyard="wicket"))
    game.play("use", "action:lost-property.0", "target:ivy").play("use:lost-property", "target:wicket")
    assert (game.field(ANA), game.hand(ANA), game.coins(ANA)) == (["lost-property", "ivy"], ["wicket"], 0)


def test_master_key():
    game = summoned("master-key", side("wicket~ hungry-door porter~"))
    assert [game.card(face).tilted for face in ("wicket", "porter")] == [False, True]
    assert (game.card("hungry-door").open, game.hand(ANA)) == (True, ["porter"])


def test_slam():
    assert summoned("slam", side("wicket siege-gate"), side("phalanx"), "target:phalanx").figures("phalanx") == (3, 3)


def test_exile():
    assert summoned("exile", None, side("old-cedar"), "target").zone("exclusion", BEA) == ["old-cedar"]


# The Belvedere


def test_nimbus():
    game = skill("nimbus", 0, "porter", side("ivy"), "target").attack("porter")
    assert game.blockers() == []
    assert "flight" not in game.block().fight().end_turn().card("porter").marks
    assert skill("nimbus", 1).hand(ANA) == ["porter"]
    assert skill("nimbus", 2, "", side("ivy"), "target").hand(BEA) == ["ivy"]


def test_echo():
    assert skill("echo", 0).coins(ANA) == 6
    assert skill("echo", 1).field(ANA) == ["reflection"]
    assert skill("echo", 2, "", side("ivy"), "target").card("ivy").tilted


def test_reflection():
    assert position(side("reflection!"), tosses="F").play("use", "cloning").ether(ANA) == 1


def test_swift():
    assert position(side("swift"), side("porter")).combat("swift").life(BEA) == (19, 20)


def test_rain_twin():
    assert position(side("rain-twin!"), tosses="S").play("use", "cloning").field(ANA) == ["rain-twin"] * 2
    assert position(side("rain-twin!"), tosses="F").play("use", "cloning").coins(ANA) == 1


def test_parrot():
    game = position(side("parrot! stargazer!", coins=6)).play("use:stargazer", "action").play("use:parrot", "imitate")
    assert game.hand(ANA) == ["porter"] * 2


def test_juggler():
    game = position(side("juggler! porter", coins=1), side("ivy"), tosses="S").play("use:juggler", "target")
    assert game.attack("porter").blockers() == []


def test_ivy():
    assert summoned("doom", side("ivy old-cedar"), None, "target:ivy").figures("ivy") == (3, 3)


def test_cloud_bee():
    assert position(side("cloud-bee ivy"), side("porter")).combat("cloud-bee").life(BEA) == (18, 20)


def test_kite_archer():
    assert position(side("kite-archer"), side("porter")).attack("kite-archer").blockers() == []


def test_hail_caller():
    game = position(side("hail-caller! frost-lynx", coins=2), side("phalanx")).play("use:hail-caller", "target")
    assert game.figures("phalanx") == (3, 4)


def test_frost_lynx():
    game = position(side("porter"), side(hand="frost-lynx")).attack("porter").play("summon").fight()
    assert game.block("frost-lynx").fight().field(ANA) == []


def test_stargazer():
    game = position(side("swift", "stargazer"), side("parrot", "bounce")).declare("summon").do("pass")
    assert game.play("summon:bounce", "target:parrot").ether(ANA) == 2


def test_looking_glass():
    assert summoned("looking-glass", side("mirror-hall"), side("phalanx")).figures("looking-glass") == (4, 7)


def test_old_cedar():
    assert position(side("old-cedar ivy", life=(5, 0))).end_turn().life(ANA) == (6, 0)
    assert position(side("old-cedar", life=(5, 0))).end_turn().life(ANA) == (5, 0)


def test_cloud_whale():
    assert position(side("cloud-whale"), side("porter")).combat("cloud-whale").life(BEA) == (15, 20)


def test_mirror_hall():
    assert summoned("mirror-hall", side("reflection")).figures("reflection") == (2, 2)


def test_rain_barrel():
    game = summoned("cellar-leech", side("rain-barrel", "swift")).play("summon:swift")
    assert (game.figures("cellar-leech"), game.coins(ANA)) == ((3, 5), 1)


def test_hoarfrost():
    assert summoned("hoarfrost", None, side("porter"), "equip").next_turn().card("porter").tilted


def test_gust():
    assert summoned("gust", None, side("ivy"), "target").hand(BEA) == ["ivy"]


def test_second_thoughts():
    game = position(side(hand="errand-girl"), side(hand="second-thoughts")).declare("summon").play("summon", "target")
    assert (game.field(ANA), game.hand(ANA), game.graveyard(ANA)) == ([], [], ["errand-girl"])
    assert not position(side(hand="second-thoughts")).offers("summon")
