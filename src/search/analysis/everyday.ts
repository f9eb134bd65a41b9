// People ask in everyday words, and manuals answer in their own. These lists narrow the gap for any site.

/**
 * Words that carry a question rather than its subject. Manuals seldom use them, so their rarity would mislead:
 * they count for less. Any form of each word matches.
 */
const LIGHT_WORDS: Record<string, string> = {
  en: `get make take give put let want need try know see find look tell say use work go come keep happen mean become way
    thing something anything everything someone many much more most few several other another same each every all both only just
    also still even already again ever never always really very too not no without out up down off over back away right now once
    one two possible best good easy simple example instead although though while because between inside within like own
    don doesn didn isn won cannot given certain specific particular actually`,
  de: `machen lassen bekommen kriegen geben gehen tun nehmen wollen möchte will brauchen wissen sehen finden heißt bedeutet
    benutzen verwenden nutzen bleiben legen stellen setzen viel viele mehr mehrere paar andere gleich selbe jede alle beide nur
    noch schon wieder immer nie sehr ganz nicht kein ohne etwa etwas jemand zwei möglich beste einfach beispiel statt
    zwischen über unter vor ab bis bestimmte eigene einzelne eigentlich mal dann denn damit`,
  pt: `colocar pôr ponho deixar ficar dar ter tenho ir querer preciso saber ver achar descobrir conseguir usar utilizar significa
    acontece jeito maneira coisa algo alguém algum muito mais pouco vários outro mesmo cada todo tudo ambos só apenas somente ainda
    sempre nunca não sem dois duas possível melhor fácil exemplo vez entre dentro até certo determinado próprio estão estou`,
  sk: `urobiť spraviť dať dostať chcem chcieť potrebujem vedieť zistiť nájsť vidieť použiť používať znamená spôsob niečo niekto
    veľa viac niekoľko iný rovnaký každý všetky len iba ešte už vždy nikdy nie bez dva dve možné príklad medzi treba musím`,
  es: `hacer hago poner pongo dejar dar tener tengo ir querer quiero necesito saber ver encontrar conseguir usar utilizar significa
    manera cosa algo alguien algún mucho más poco varios otro mismo cada todo ambos solo todavía siempre nunca no sin dos
    posible mejor fácil ejemplo vez entre dentro hasta cierto propio debo está están existe`,
  fr: `faire fais mettre laisser donner avoir ai aller vouloir veux besoin savoir voir trouver obtenir utiliser signifie façon chose
    quelque beaucoup plus peu plusieurs autre même chaque tout tous seulement encore déjà toujours jamais pas sans deux
    possible meilleur facile exemple lieu entre certain propre faut dois peux existe t y`,
  it: `fare fa faccio mettere lasciare dare avere ho andare volere voglio bisogno sapere vedere trovare ottenere usare utilizzare
    significa modo qualcosa qualcuno molto più poco diversi altro stesso ogni tutto entrambi solo ancora già sempre mai non senza
    due possibile migliore facile esempio invece tra dentro certo proprio devo esiste`,
};

/** Near-synonyms that hold in most subjects. They count for less than the word itself and never make a match alone. */
const KINDRED_WORDS: Record<string, string> = {
  en: `delete remove erase drop|create generate produce build|add insert append|change modify alter edit update|show display view print
    |start launch begin|run execute|stop terminate abort cancel kill|enable activate|disable deactivate|prevent avoid|allow permit
    |check verify validate|choose select pick|save store|read load|get retrieve fetch obtain|send transmit|copy duplicate clone
    |merge combine join concatenate|convert transform turn|replace substitute|restrict limit|configure setup customize
    |fix repair resolve solve|undo revert|pause suspend wait|hide suppress conceal|calculate compute|extract unpack|search find locate
    |increase raise|decrease reduce|folder directory|image picture photo|error failure|problem issue|setting option parameter
    |price cost fee|buy purchase|big large huge|fast quick|maximum max largest|minimum min smallest|required mandatory
    |machine computer host|app application program|mail email|permission privilege|size length|help support|cheap affordable`,
  de: `löschen entfernen|erstellen erzeugen anlegen|einfügen hinzufügen|ändern bearbeiten anpassen|anzeigen einblenden darstellen
    |ausblenden verbergen verstecken|starten beginnen ausführen|beenden stoppen abbrechen|aktivieren einschalten anschalten
    |deaktivieren ausschalten abschalten|verhindern vermeiden unterdrücken|erlauben zulassen|prüfen überprüfen kontrollieren
    |wählen auswählen markieren|speichern sichern|senden schicken verschicken|kopieren duplizieren|verbinden zusammenführen
    |umwandeln konvertieren|ersetzen austauschen|begrenzen beschränken einschränken|einstellen einrichten konfigurieren festlegen
    |berechnen rechnen ausrechnen|tippen eingeben|unterschreiben signieren|ordner verzeichnis|bild grafik foto abbildung
    |fehler problem|einstellung option|preis kosten gebühr|kaufen bestellen|passwort kennwort|link hyperlink|notiz kommentar anmerkung
    |benutzer nutzer anwender|rechner computer|programm anwendung|anmelden einloggen|berechtigung recht`,
  pt: `excluir apagar remover eliminar deletar tirar|criar gerar|inserir adicionar incluir colocar|alterar mudar modificar editar trocar
    |exibir mostrar visualizar|ocultar esconder|iniciar começar|executar rodar|parar interromper cancelar encerrar|ativar habilitar ligar
    |desativar desabilitar desligar|impedir evitar|permitir autorizar|verificar checar conferir|escolher selecionar|salvar guardar gravar
    |enviar mandar|copiar duplicar|mesclar juntar unir combinar|converter transformar|substituir trocar|limitar restringir
    |configurar definir ajustar|procurar buscar pesquisar localizar|digitar escrever|pasta diretório|imagem figura foto|arquivo ficheiro
    |erro falha problema|configuração opção|preço custo valor|comprar adquirir|link hiperlink ligação|nota comentário anotação
    |usuário utilizador|programa aplicativo aplicação|tela ecrã|inscrição matrícula`,
  sk: `odstrániť vymazať zmazať|vytvoriť založiť|pridať vložiť|zmeniť upraviť|zobraziť ukázať|spustiť začať|zastaviť ukončiť zrušiť
    |zapnúť povoliť aktivovať|vypnúť zakázať deaktivovať|overiť skontrolovať|vybrať zvoliť|poslať odoslať|nastaviť nakonfigurovať
    |priečinok adresár|obrázok fotka|chyba problém|cena poplatok|kúpiť objednať|používateľ užívateľ|program aplikácia`,
  es: `eliminar borrar quitar suprimir|crear generar|añadir agregar insertar incluir|cambiar modificar editar|mostrar visualizar
    |ocultar esconder|iniciar empezar comenzar|detener parar cancelar|activar habilitar|desactivar deshabilitar|impedir evitar
    |permitir autorizar|comprobar verificar|elegir seleccionar escoger|guardar almacenar|enviar mandar|copiar duplicar
    |combinar unir fusionar|convertir transformar|reemplazar sustituir|limitar restringir|configurar establecer ajustar
    |carpeta directorio|imagen foto|archivo fichero|error fallo problema|configuración opción|precio coste costo|comprar adquirir
    |enlace vínculo|programa aplicación|ordenador computadora|contraseña clave`,
  fr: `supprimer effacer retirer enlever|créer générer|ajouter insérer|modifier changer éditer|afficher montrer|masquer cacher
    |démarrer lancer commencer|arrêter stopper annuler|empêcher éviter|permettre autoriser|vérifier contrôler valider
    |choisir sélectionner|enregistrer sauvegarder|envoyer transmettre|copier dupliquer|fusionner combiner|convertir transformer
    |remplacer substituer|limiter restreindre|configurer paramétrer régler|chercher rechercher|dossier répertoire|image photo
    |erreur problème|paramètre option réglage|prix coût tarif|acheter commander|programme application logiciel|ordinateur machine`,
  it: `eliminare cancellare rimuovere togliere|creare generare|aggiungere inserire|modificare cambiare|mostrare visualizzare
    |avviare iniziare|fermare interrompere annullare|attivare abilitare|disattivare disabilitare|impedire evitare
    |permettere consentire|verificare controllare|scegliere selezionare|salvare memorizzare|inviare mandare spedire|copiare duplicare
    |unire combinare|convertire trasformare|limitare restringere|configurare impostare|cercare individuare|cartella directory
    |immagine foto|errore problema|impostazione opzione|prezzo costo|comprare acquistare|programma applicazione app`,
};

export interface EverydayWords {
  light: ReadonlySet<string>;
  /** By stem: the stems of its near-synonyms. */
  kindred: ReadonlyMap<string, readonly string[]>;
}

export function everydayWords(language: string, analyse: (word: string) => string): EverydayWords {
  const stemsOf = (words = ''): string[] => words.match(/\S+/g)?.map(analyse) ?? [];
  const kindred = new Map<string, string[]>();
  for (const group of KINDRED_WORDS[language]?.split('|').map(stemsOf) ?? []) {
    for (const stem of group)
      kindred.set(stem, [...(kindred.get(stem) ?? []), ...group.filter((other) => other !== stem)]);
  }
  return { light: new Set(stemsOf(LIGHT_WORDS[language])), kindred };
}
