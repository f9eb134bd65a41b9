# Model-written and model-labelled. Set aside: never tune on these.
- query: "My docs are in Arabic, how do I make the text run right to left?"
  pages: ["/reference/configuration", "/guides/i18n"]
  answers: ["rtl"]
- query: "discord link header"
  pages: ["/guides/customization", "/reference/configuration"]
  answers: ["icon: 'discord'"]
  kind: keywords
- query: "How can my own component get at information about the page being rendered?"
  pages: ["/guides/route-data", "/reference/route-data", "/guides/overriding-components"]
  answers: ["Astro.locals.starlightRoute"]
- query: "How do I put the icon before the text of a button?"
  pages: ["/components/link-buttons"]
  answers: ["iconPlacement"]
- query: "Wie bekommt meine eigene Astro-Seite ein Inhaltsverzeichnis?"
  pages: ["/de/guides/pages"]
  answers: ["headings"]
- query: "VuePress Vergleich"
  pages: ["/de/resources/community-content"]
  answers: ["VuePress vs. Starlight"]
  kind: keywords
- query: "Kann ich in der Ordneransicht eine Anmerkung neben eine Datei schreiben?"
  pages: ["/de/components/file-tree"]
  answers: ["nach dem Namen weiteren Text"]
- query: "Posso usar React ou Vue na minha documentação?"
  pages: ["/pt-br"]
  answers: ["React, Vue", "React"]
- query: "imagens Open Graph"
  pages: ["/pt-br/resources/community-content"]
  answers: ["imagens Open Graph"]
  kind: keywords
- query: "Faut-il remplacer le composant Head pour ajouter une balise meta ?"
  pages: ["/fr/reference/overrides"]
  answers: ["dernier recours"]
- query: "Comment mon plugin peut-il fournir ses propres textes traduits ?"
  pages: ["/fr/reference/plugins"]
  answers: ["injectTranslations"]
- query: "¿Cómo hago un icono más grande?"
  pages: ["/es/components/icons"]
  answers: ["size"]
- query: "カード 横並び"
  pages: ["/ja/components/card-grids", "/ja/components/cards"]
  answers: ["CardGrid"]
  kind: keywords
- query: "特定のページを検索に出さないようにしたい"
  pages: ["/ja/guides/site-search", "/ja/reference/frontmatter"]
  answers: ["pagefind: false"]
