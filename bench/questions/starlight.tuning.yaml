# Model-written and model-labelled. The half that ranking is tuned on.
- query: "How do I show the Algolia search dialog in another language?"
  pages: ["/guides/site-search"]
  answers: ["docSearchI18nSchema", "Add translations of the modal UI"]
- query: "view transitions"
  pages: ["/resources/community-content"]
  answers: ["Enable View Transitions"]
  kind: keywords
- query: "How do I make an icon readable for blind visitors?"
  pages: ["/components/icons"]
  answers: ["screen readers", "assistive technologies"]
- query: "Can I change the heading of a tip callout?"
  pages: ["/guides/authoring-content", "/components/asides"]
  answers: [":::tip[Did you know?]", "title=\""]
- query: "Wie bleibt die Auswahl in allen Tabs gleich, wenn der Leser einmal umschaltet?"
  pages: ["/de/components/tabs"]
  answers: ["syncKey"]
- query: "mobiles Menü Fußzeile ersetzen"
  pages: ["/de/reference/overrides"]
  answers: ["MobileMenuFooter"]
  kind: keywords
- query: "Wie viel muss ein Besucher beim ersten Aufruf laden?"
  pages: ["/de/environmental-impact"]
  answers: ["weniger als 50 KB"]
- query: "Qual ferramenta de estatísticas de visitas gasta pouca energia?"
  pages: ["/pt-br/environmental-impact"]
  answers: ["Plausible"]
- query: "plugin versões documentação"
  pages: ["/pt-br/resources/plugins"]
  answers: ["starlight-versions"]
  kind: keywords
- query: "Est-ce que mes composants React alourdissent la page ?"
  pages: ["/fr/environmental-impact"]
  answers: ["zéro JavaScript"]
- query: "Existe-t-il une extension pour mettre des tags sur les pages ?"
  pages: ["/fr/resources/plugins"]
  answers: ["starlight-tags"]
- query: "¿Cómo hago una página de portada a todo lo ancho, sin menú lateral?"
  pages: ["/es/reference/frontmatter", "/es/guides/customization"]
  answers: ["splash"]
- query: "content.config.ts 設定"
  pages: ["/ja/manual-setup"]
  answers: ["docsLoader"]
  kind: keywords
- query: "ページのデータを表示前に書き換えるにはどうすればいいですか"
  pages: ["/ja/guides/route-data"]
  answers: ["defineRouteMiddleware"]
