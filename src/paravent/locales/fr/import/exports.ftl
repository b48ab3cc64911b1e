## Avertissements sur Foundry et Savaged.us

import-warning-counted = Déjà compté dans les valeurs de la fiche, ne l’ajoutez donc pas : « { $text } ».
import-warning-edge_share = La fiche omet la part qui vient d’un Atout ou d’un Handicap, car Paravent l’ajoute à chaque jet : « { $text } ».
import-warning-twice = Un Atout ou un Handicap modifie aussi ce jet. Si son modificateur est déjà dans « { $text } », retirez-le du dé.
import-warning-modifier_in_part = De ce modificateur, seule la part qui vient d’un Atout ou d’un Handicap est jouée : « { $text } ».
import-warning-trademark = Aucune arme n’est désignée pour « { $text } ». Écrivez son nom entre les parenthèses de l’Atout.
import-warning-other_name = Ce nom est celui d’une capacité, et son identifiant Foundry celui d’une autre. L’identifiant a été suivi : « { $text } ».
import-warning-pools = Des réserves séparées ont été réunies en une seule : « { $text } ».
import-warning-setting_rule = La fiche a été faite pour une règle d’univers, que vous pouvez activer pour la table : « { $text } ».
import-warning-general_rule = Son texte est la règle générale du livre, elle a donc les valeurs habituelles. Vérifiez-les : « { $text } ».
import-warning-one_wound = Une Blessure met cet Extra hors de combat. S’il doit en supporter une, donnez-lui Résilient : « { $text } ».
