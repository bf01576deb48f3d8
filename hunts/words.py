"""The names of the hunt's things, for the rules page and for the log that the browser tells."""

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games.base.nouns import Noun
from games.rules.ruleset import Json
from hunts.rules.foes import Foe
from hunts.rules.terrain import Cry, Find, Spell

NOUNS = {
    "knight": Noun("Knight", "m", "Рыцарь, Рыцаря, Рыцарю, Рыцаря, Рыцарем"),
    "ranger": Noun("Ranger", "m", "Егерь, Егеря, Егерю, Егеря, Егерем"),
    "amazon": Noun("Amazon", "f", "Амазонка, Амазонки, Амазонке, Амазонку, Амазонкой"),
    "deer": Noun("Deer", "m", "Олень, Оленя, Оленю, Оленя, Оленем"),
    "wolf": Noun("Wolf", "m", "Волк, Волка, Волку, Волка, Волком"),
    "wild_dog": Noun("Wild Dog", "m", "Дикий Пёс, Дикого Пса, Дикому Псу, Дикого Пса, Диким Псом"),
    "boar": Noun("Boar", "m", "Вепрь, Вепря, Вепрю, Вепря, Вепрем"),
    "lizard": Noun("Lizard", "m", "Ящер, Ящера, Ящеру, Ящера, Ящером"),
    "leopard": Noun("Leopard", "m", "Барс, Барса, Барсу, Барса, Барсом"),
    "bear": Noun("Bear", "m", "Медведь, Медведя, Медведю, Медведя, Медведем"),
    "lion": Noun("Lion", "m", "Лев, Льва, Льву, Льва, Львом"),
    "tiger": Noun("Tiger", "m", "Тигр, Тигра, Тигру, Тигра, Тигром"),
    "leucrotta": Noun("Leucrotta", "f", "Левкрота, Левкроты, Левкроте, Левкроту, Левкротой"),
    "griffin": Noun("Griffin", "m", "Грифон, Грифона, Грифону, Грифона, Грифоном"),
    "dragon": Noun("Dragon", "m", "Дракон, Дракона, Дракону, Дракона, Драконом"),
    "robber": Noun("Robber", "m", "Разбойник, Разбойника, Разбойнику, Разбойника, Разбойником"),
    "black_hunter": Noun(
        "Black Hunter",
        "m",
        "Чёрный Охотник, Чёрного Охотника, Чёрному Охотнику, Чёрного Охотника, Чёрным Охотником",
    ),
    "snake": Noun("Snake", "f", "Змея, Змеи, Змее, Змею, Змеёй"),
    "sorcerer": Noun("Sorcerer", "m", "Колдун, Колдуна, Колдуну, Колдуна, Колдуном"),
    "witch": Noun("Witch", "f", "Ведьма, Ведьмы, Ведьме, Ведьму, Ведьмой"),
    "maiden": Noun("Maiden", "f", "Девушка, Девушки, Девушке, Девушку, Девушкой"),
    "dog": Noun("Dog", "m", "Пёс, Пса, Псу, Пса, Псом"),
    "unicorn": Noun("Unicorn", "m", "Единорог, Единорога, Единорогу, Единорога, Единорогом"),
    "city": Noun("City", "m", "Город, Города, Городу, Город, Городом"),
    "field": Noun("Field", "n", "Поле, Поля, Полю, Поле, Полем"),
    "meadow": Noun("Meadow", "m", "Луг, Луга, Лугу, Луг, Лугом"),
    "brush": Noun("Brush", "m", "Кустарник, Кустарника, Кустарнику, Кустарник, Кустарником"),
    "forest": Noun("Forest", "m", "Лес, Леса, Лесу, Лес, Лесом"),
    "thicket": Noun("Thicket", "f", "Чаща, Чащи, Чаще, Чащу, Чащей"),
    "wasteland": Noun("Wasteland", "p", "Пустоши, Пустошей, Пустошам, Пустоши, Пустошами"),
    "mountains": Noun("Mountains", "p", "Горы, Гор, Горам, Горы, Горами"),
    "swamp": Noun("Swamp", "n", "Болото, Болота, Болоту, Болото, Болотом"),
    "river": Noun("River", "f", "Река, Реки, Реке, Реку, Рекой"),
    "cave": Noun("Cave", "f", "Пещера, Пещеры, Пещере, Пещеру, Пещерой"),
    "hut": Noun("Hut", "f", "Избушка, Избушки, Избушке, Избушку, Избушкой"),
    "spring": Noun(
        "Magic Spring",
        "m",
        "Волшебный источник, Волшебного источника, Волшебному источнику, Волшебный источник, "
        "Волшебным источником",
    ),
}


def words() -> Json:
    language = get_language()
    nouns = {key: noun.told_in(language) for key, noun in NOUNS.items()}
    return nouns | {find: {"name": text} for find, text in _finds().items()}


def builtin_map_names() -> dict[str, str]:
    """By the name in the file, which is what a room keeps."""
    return {
        "The King's Lands": _("The King's Lands"),
        "The Little Grove": _("The Little Grove"),
        "The River Country": _("The River Country"),
        "The Harsh Highland": _("The Harsh Highland"),
    }


def die_results() -> dict[str, str]:
    """What each face of the Maiden's and the Sorcerer's dice means."""
    return {
        Foe.ROBBER: _("A Robber holds her"),
        Foe.BLACK_HUNTER: _("The Black Hunter holds her"),
        Foe.DRAGON: _("A Dragon holds her"),
        Cry.LOST: _("She is lost: an even die finds her"),
        Cry.WITCH: _("A witch sends the hunter to the City"),
        Cry.MIMICRY: _("A Leucrotta: fight, with no fleeing"),
        Spell.MIGHT: _("+1 Strength"),
        Spell.SWIFTNESS: _("+1 Agility"),
        Spell.VIGOUR: _("+2 Life"),
        Spell.WEAKNESS: _("−1 Strength"),
        Spell.THEFT: _("He takes the Maiden or 1 Life"),
        Spell.BANISHMENT: _("He sends the hunter to the City"),
    }


def _finds() -> dict[Find, str]:
    return {
        Find.NOTHING: _("Nothing"),
        Find.EMPTY: _("Nobody home"),
        Find.THORNS: _("Thorns: miss a turn"),
        Find.BOG: _("Bogged down: miss a turn"),
        Find.DROWNING: _("Nearly drowned: −1 Life"),
        Find.WHIRLPOOL: _("Whirlpool: −1 Life"),
        Find.MEDICINE: _("Medicine: Life is 4 again"),
        Find.POISON: _("Poison: −1 Life"),
        Find.VIGOUR: _("+2 Life"),
        Find.MIGHT: _("+1 Strength"),
        Find.SWIFTNESS: _("+1 Agility"),
        Find.WEAKNESS: _("−1 Strength"),
        Find.SLOWNESS: _("−1 Agility"),
        Find.TRACKS: _("Tracks"),
    }
