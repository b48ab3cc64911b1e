## Errors

import-nothing-found = Aucun personnage trouvé. Il faut à un bloc une ligne qui commence par « Attributs : » ou « Compétences : ». Un export Savaged.us ou un acteur Foundry convient aussi, en JSON.
import-too-many = Il y a ici plus de { $limit } personnages. Importez-les en plusieurs fois.
import-block-too-long = Un personnage compte ici plus de { $limit } entrées. Ne donnez que les blocs, sans le texte qui les entoure.
import-text-too-long = Un bloc, avec le texte qui l’entoure, dépasse ici { $limit } caractères. Ne donnez que les blocs.
import-too-many-entries = Il y a ici plus de { $limit } entrées en tout. Importez les personnages en plusieurs fois.
import-too-much-text = Ce texte est trop long pour un seul import, qui prend au plus { $characters } caractères sur { $lines } lignes, et moins si ce sont surtout des listes. Importez ses blocs en plusieurs fois.
import-bad-json = Le JSON est tronqué ou abîmé, à la colonne { $column }. Exportez de nouveau le personnage, et prenez le fichier entier.
import-unknown-json = L’entrée { $number } de ce JSON n’a pas d’attributs que Paravent sache lire. Donnez un export Savaged.us, ou un personnage Foundry de Savage Worlds.
import-other-game = Seuls les personnages de Savage Worlds s’importent, et cette table joue à un autre jeu.

## Warnings

import-read-as =
    { $count ->
        [one] { $count } personnage a été lu selon l’édition { $edition }.
       *[other] { $count } personnages ont été lus selon l’édition { $edition }.
    }
import-warning-of = { $name } : { $warning }
import-warning-not_understood = Non compris, et gardé dans les notes : « { $text } ».
import-warning-partly = Compris en partie, et gardé en entier dans les notes : « { $text } ».
import-warning-not_automated = Sur la fiche, mais à appliquer vous-même : « { $text } ».
import-warning-own_skill = « { $text } » n’est pas une compétence de ces règles. Son jet reste possible sous ce nom.
import-warning-edition = Cette fiche est faite pour l’Adventure Edition (SWADE). À une table Deluxe, elle suit les règles Deluxe.
import-warning-pace = L’Allure ne joue pas sur des zones. Gardé dans les notes : « { $text } ».
import-warning-charisma = Le Charisme est à appliquer vous-même. Gardé dans les notes : « { $text } ».
import-warning-animal = Un Intellect animal se lance comme un autre. Gardé dans les notes : « { $text } ».
import-warning-modifier = Ce modificateur n’a pas été ajouté à son dé. Gardé dans les notes : « { $text } ».
import-warning-no_damage = Sans dégâts lisibles, ceci est une possession et non une arme : « { $text } ».
import-warning-best_armor = Plusieurs armures sont citées. La meilleure a été retenue : { $text }.
import-warning-prosthesis = « { $text } » compte comme prothèse pour Unijambiste.
import-warning-power_details = Vérifiez ce pouvoir : faute d’indication, il coûte 1 point et porte dans sa propre zone. Son effet est à préciser : « { $text } ».
import-warning-power_effect = Le jet et le coût sont joués, et l’effet est à appliquer vous-même : « { $text } ».
import-warning-no_power_points = Aucun Point de Pouvoir n’est indiqué. La fiche a ceux de ses Arcanes, ou à défaut 10.
import-warning-stale = Le fichier indique « { $text } », ce que sa propre fiche ne donne pas. La valeur a été recalculée.
import-warning-state = Le personnage arrive indemne. Gardé dans les notes : « { $text } ».
import-warning-actions = Les actions de Foundry ne sont pas jouées. Gardé dans les notes : « { $text } ».
import-warning-effect = Cet effet de Foundry n’est pas appliqué. Gardé dans les notes : « { $text } ».
import-warning-edition_deluxe = Cette fiche est faite pour Deluxe. À une table SWADE, elle suit les règles SWADE.
import-warning-aside = Le premier chiffre a été retenu. Le reste est dans les notes : « { $text } ».
import-warning-title = « { $text } » a été pris pour un titre au-dessus du bloc, et non pour son nom.
import-warning-wild_card_mark = Le signe à côté de « { $text } » a été pris pour la marque d’un Joker.
import-warning-wild_card_doubt = C’est peut-être un Joker, mais il a été lu comme un Extra : « { $text } ».
import-warning-respelt = « { $text } » a été pris pour une coquille, et lu comme le nom le plus proche dans les règles.
import-warning-from_prose = Ceci a été lu dans une phrase. Vérifiez-le sur la fiche : « { $text } ».
import-warning-usual_weapon = « { $text } » n’a pas de valeurs. Les valeurs habituelles lui ont été données.
import-warning-usual_range = Cette arme n’a pas de portée. La portée habituelle lui a été donnée : « { $text } ».
import-warning-weapon_doubt = Ses dés ont été pris pour les dégâts d’une arme de mêlée : « { $text } ».
import-warning-no_weapon = Ceci a des dés, mais a été pris pour une possession et non une arme : « { $text } ».
import-warning-unskilled = « { $text } » demande Tir, que la fiche n’a pas.
import-warning-power_figures = Ce pouvoir suit les règles, et non les valeurs indiquées : « { $text } ».
import-warning-no_arcane_skill = Il y a des pouvoirs, mais pas de compétence d’arcanes. Ils se lancent avec l’Âme.
import-warning-parry_check = « { $text } » a été gardé, mais le reste de la fiche donne une autre Parade. Vérifiez Combat, les Atouts et le bouclier.
import-warning-toughness_check = « { $text } » a été gardé, mais le reste de la fiche donne une autre Résistance. Vérifiez la Vigueur, l’armure, la Taille et les capacités.
import-warning-name_guess = Aucune ligne n’est clairement le nom. « { $text } » en tient lieu.
import-warning-shorthand = Ceci a été lu avec P pour la Parade, T pour la Résistance, S pour la Taille, et le premier dé pour tous les attributs et les compétences courantes. Vérifiez la fiche : « { $text } ».
import-warning-in_description = Ceci parle de règles, mais a été pris pour une description : « { $text } ».
import-warning-repeated = Ceci revient à une capacité que la fiche a déjà. Le surplus est à appliquer vous-même : « { $text } ».
import-warning-columns = Ce texte a deux colonnes côte à côte, qui ont été mélangées. Collez l’une sous l’autre.
import-warning-lost_minus = Ce nombre n’a pas de signe, et a été pris pour un malus : « { $text } ».
import-warning-differs = C’est la version des règles qui est jouée, et ce texte dit autre chose : « { $text } ».
import-warning-taken_for = Ceci a été pris pour la capacité que son nom contient. Vérifiez sur la fiche : « { $text } ».
import-warning-swarm_bite = Une nuée touche sans jet : ceci est devenu les dégâts de Nuée, et n’est pas une arme : « { $text } ».
import-warning-armor_check = « { $text } » a été gardé, mais les capacités donnent une autre armure.
import-warning-no_powers = Il y a des points de pouvoir, mais aucun pouvoir n’a été lu : « { $text } ».
import-warning-arcane_skill = « { $text } » a été pris pour la compétence d’arcanes.
import-warning-twin = Cette fiche a les mêmes traits que « { $text } », juste au-dessus. Les deux sont peut-être un seul personnage.
import-warning-every_attack = Ceci accompagne toutes ses attaques, alors que son texte n’en nomme que certaines : « { $text } ».
import-warning-merged = Ce texte a une seconde série d’attributs, qui n’est pas devenue un personnage. Si c’en est un, mettez son nom sur une ligne au-dessus : « { $text } ».
import-warning-anothers = Ceci parle d’un autre personnage du texte, et lui appartient peut-être : « { $text } ».
import-warning-stray_damage = Le texte contient ces dégâts, et aucune arme ne les a pris : « { $text } ».
import-warning-bare_shield = « { $text } » n’a pas de valeurs, et n’ajoute rien à la Parade. Donnez-lui-en sur la fiche.
import-warning-second_list = Cette liste vient une seconde fois, et appartient peut-être à un autre personnage : « { $text } ».
import-warning-french_name = Ceci a été lu comme la capacité qui porte ce nom en français. Vérifiez que c’est la même : « { $text } ».
import-warning-own_background = Ces règles n’ont pas ces Arcanes, qui sont donc joués comme la Magie : « { $text } ».
import-warning-second_pool = Une fiche n’a qu’une réserve de Points de Pouvoir, et la première a été retenue. Ajoutez ceux-ci s’ils sont à part : « { $text } ».
import-warning-namesake = « { $text } » figure peut-être deux fois, et la fiche a les deux. Retirez-en une s’il s’agit de la même arme.
import-warning-rival_name = Cette ligne pourrait aussi être le nom : « { $text } ».
import-warning-odd_weapon = Ceci a été pris pour une arme, mais n’en a pas l’air : « { $text } ».
import-warning-both = Ceci a donné une arme, et aussi la capacité de ce nom. Retirez celle qui est de trop : « { $text } ».
import-warning-power_text = Ce pouvoir suit les règles. Vérifiez que son texte ne demande rien de plus : « { $text } ».
import-warning-no_name = Aucun nom trouvé. Donnez-en un.
import-warning-long_name = Le nom a été raccourci, et gardé en entier dans les notes : « { $text } ».
import-warning-long_notes = Les notes ont été coupées à { $text } caractères. Gardez l’original pour le reste.
import-warning-more = Les avertissements sont trop nombreux pour être tous cités. Le reste est dans les notes.
import-warning-no_agility = Aucune Agilité lue. Elle vaut d6.
import-warning-no_smarts = Aucun Intellect lu. Il vaut d6.
import-warning-no_spirit = Aucune Âme lue. Elle vaut d6.
import-warning-no_strength = Aucune Force lue. Elle vaut d6.
import-warning-no_vigor = Aucune Vigueur lue. Elle vaut d6.

## The page

import-add-characters = Ajouter des personnages
import-edit-sheet = Modifier la fiche
import-editing = Fiche : { $name }
import-ways = Façons d’ajouter un personnage
import-tab-stock = Dans la réserve
import-tab-bestiary = Bestiaire
import-tab-import = Importer
import-search = Chercher un nom, un talent, une arme
import-search-genres = Chercher un nom, un genre, une capacité, une arme
import-genre-any_setting = Passe-partout
import-genre-fantasy = Fantasy
import-genre-pulp = Pulp
import-genre-western = Western
import-genre-science_fiction = Science-fiction
import-no-match = Rien de tel dans la réserve.
import-pick-one = Choisissez quelqu’un pour voir sa fiche.
import-paste = Collez un ou plusieurs blocs de caractéristiques, en français ou en anglais
import-pasted = Texte collé
import-upload = Ou ouvrez un fichier…
import-formats = Un fichier texte, un export Savaged.us ou un acteur Foundry (JSON).
import-nothing-yet = Ce qui a été compris s’affiche ici. Rien n’est ajouté sans votre accord.
import-source-stat_block = Bloc de caractéristiques
import-source-savaged = Savaged.us
import-source-foundry = Foundry
import-to-check = À vérifier
import-preview = La fiche telle qu’elle sera
import-add = Ajouter à la scène
import-add-and-stay = Ajouter, puis continuer
import-save = Enregistrer
import-added = En scène :
import-resumed = Cette fiche reprend ce que vous aviez saisi, qui n’est pas encore à la table.
import-start-again = Abandonner la saisie
