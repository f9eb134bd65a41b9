/**
 * Function words and the frame of a question, most frequent first. They are indexed like any word, since
 * `WHERE` or `with` can be the subject, but count for little in a query. They also tell languages apart.
 */
const STOP_WORDS: Record<string, string> = {
  en: 'the of and to a in is for that it with as on be by are or this from at an was were been being you your i my me we our they their them he she his her its these those there do does did doing can could should would will shall may might must has have had how what which who whom whose when where why if so than then but into about am any some please s t',
  de: 'der die und in den von zu das mit sich des auf für ist im dem ein eine als auch es an werden aus er hat dass sie nach wird bei einer um am sind einem einen eines so zum war haben oder aber zur man wurde wurden waren sein seine ihre ihr ihren ich mein meine meinen meinem meiner mir mich wir wie was wer wen wem wessen wo wann warum wieso welche welcher welches welchen welchem womit wofür wozu wodurch kann können muss soll gibt diese dieser dieses diesem diesen wenn ob vom beim ins hatte habe bitte durch',
  pt: 'de a o que e do da em um para é com uma os no se na por as dos como mas foi ao das tem à seu sua ou ser quando há nos já está eu também pelo pela isso ele ela eles era são aos seus suas quem nas me esse essa este esta num numa meu minha meus minhas às pelos pelas qual quais onde porque quanto quantos quantas posso pode podem faço fazer devo foram sobre',
  sk: 'a v sa na je že s z o do to ako k sú po pre aj ale za od pri zo vo so ku alebo by si sme som bol bola bolo boli byť ten tá tento táto toto ktorý ktorá ktoré ktorú ktorí ktorých čo kto kde kedy prečo aký aká aké akú koľko môžem môže mám má môj moja moje moju jeho jej ich ak keď či i u',
  cs: 'a v se na je že s z o do to jako k jsou po pro i ale za od při ze ve ke nebo by si jsme jsem byl byla bylo být ten ta tento tato toto který která které co kdo kde kdy proč jak jaký jaká jaké kolik mohu může mám má můj moje jeho její jejich pokud když také',
  pl: 'w i z na się do nie że to jest o jak a od po dla przez za są czy ale lub oraz ten ta te który która które co kto gdzie kiedy dlaczego jaki jaka jakie ile mogę może być był była było jego jej ich mój jeśli aby',
  es: 'de la que el en y a los del se las por un para con una su al lo como pero sus le ya o este esta es son fue ser hay ha me mi qué cómo cuál cuáles quién dónde cuándo cuánto cuántos cuántas puedo puede cuando donde si sobre',
  fr: 'de la le et les des en un du une que est pour qui dans a par sur au il elle ne se ce ces cette sont avec ou aux son sa ses leur vous votre nous je mon ma mes l d j qu c s n à été être comment quel quelle quels quelles quoi où quand pourquoi combien peut puis si',
  it: 'di e il la che in a per un è del della le i con si una da dei al sono gli alla nel nella delle lo come o ma ha essere questo questa mio mia cosa chi quale quali dove quando perché quanto quanti posso può se l dell',
  nl: 'de van het een en in is dat op te voor met zijn die er aan ook als bij of door naar om uit dit deze wordt worden was je u ik mijn we hoe wat wie waar wanneer waarom welke welk kan kun kunt moet heeft',
  sv: 'och i att det som en på är av för med till den har de om ett han men var jag sig från vi så kan man när du din min eller hur vad vem varför vilken vilka',
  da: 'og i at det en den til er som på de med af for der var et har om vi jeg du din min kan fra eller skal hvordan hvad hvem hvor hvornår hvorfor hvilken hvilke',
  no: 'og i det på som er en til å av for med at var de den har om et vi jeg du din min kan fra eller skal ble hvordan hva hvem hvor når hvorfor hvilken hvilke',
  fi: 'ja on ei että se oli hän mutta tai kun jos niin myös ovat joka kuin sen tämä ole voi voin miten mikä mitä kuka missä milloin miksi kuinka',
  hu: 'a az és hogy is egy van meg de ez azt vagy volt mint csak már ha el kell lehet hogyan mi mit ki hol mikor miért melyik milyen',
  ro: 'de și în a la cu o un din pe care este pentru că se sau al ale lui sunt fost mai ce cum cine unde când cât câte pot poate',
  tr: 've bir bu da de için ile olarak olan gibi daha veya ama ki şu o mi mı mu mü ne nedir nasıl kim nerede neden hangi kaç',
  id: 'yang dan di dengan untuk dari ini itu dalam pada ke adalah atau akan oleh sebagai juga dapat bisa anda saya apa bagaimana siapa mana kapan mengapa berapa',
  ca: 'de la i el que a en les els per del un una amb es al és com dels o són aquest aquesta què qui on quan quin quina puc',
  vi: 'của và là các có được trong cho một những với để này khi đã từ bạn tôi gì nào ai đâu sao bao nhiêu',
  ru: 'и в на с что по к из а о для от это как у за или то же он она они его ее их я мне мой вы был была было были быть при если кто где когда почему какой какая какие каком сколько ли можно',
  uk: 'і в на з що у до та для від це як за або й він вона вони його її їх я мені мій ви був була було бути є при якщо хто де коли чому який яка які скільки чи можна',
  el: 'και το η της του να την ο των σε με για τα που από οι τον στο στην είναι ένα μια τι πώς ποιος ποια ποιο πού πότε γιατί πόσα',
  ar: 'في من على إلى أن عن مع هذا هذه التي الذي أو كان كانت هو هي ما ماذا كيف متى أين لماذا هل كم',
  fa: 'و در به از که این را با است برای آن یک می شود های چه چگونه کجا چرا آیا چیست',
  ur: 'کے میں کی ہے اور سے کا کو پر ایک یہ ہیں کہ نے لیے کیا کیسے کون کہاں کب کیوں',
  hi: 'के में की है और से का को पर एक यह हैं था थे थी ने लिए क्या कैसे कौन कहाँ कब क्यों किस कितने',
};

export const LANGUAGES_WITH_STOP_WORDS: readonly string[] = Object.keys(STOP_WORDS);

export function stopWordsOf(language: string): string[] {
  return Object.hasOwn(STOP_WORDS, language) ? STOP_WORDS[language]!.split(' ') : [];
}
