# Model-written and model-labelled. Set aside before tuning: measure with these, never tune on them.
- query: "Como coloco o número da página no rodapé?"
  pages: [/text/swriter/guide/footer_pagenumber, /text/swriter/guide/pagenumbers]
  answers: ["Inserir - Número", "Inserir - Campo"]
- query: "Como deixar só uma página em paisagem?"
  pages: [/text/swriter/guide/pageorientation]
  answers: ["estilo de página"]
- query: "Como manter o zero à esquerda de um número?"
  pages: [/text/scalc/guide/integer_leading_zero]
  answers: ["apóstrofo", "Zeros à esquerda"]
- query: "Como impedir que alguém altere as células?"
  pages: [/text/scalc/guide/cell_protect]
  answers: ["Proteger planilha", "Proteção de célula"]
- query: "Como salvar um arquivo no formato do Word?"
  pages: [/text/shared/guide/export_ms, /text/shared/guide/ms_user]
  answers: ["Salvar como", "tipo de arquivo"]
- query: "Como enviar a mesma carta para vários destinatários?"
  pages: [/text/swriter/guide/form_letters_main, /text/swriter/01/mailmerge00]
  answers: ["mala direta"]
- query: "Como gravo uma macro?"
  pages: [/text/shared/guide/macro_recording]
  answers: ["Gravar macro"]
- query: "Como fazer o programa salvar sozinho a cada poucos minutos?"
  pages: [/text/shared/guide/doc_autosave, /text/shared/optionen/01010200]
  answers: ["autorrecuperação", "recuperação automática"]
- query: "Como apagar uma palavra que adicionei ao dicionário?"
  pages: [/text/swriter/guide/delete_from_dict]
  answers: ["Excluir"]
- query: "Como evitar que endereços da internet virem links automaticamente?"
  pages: [/text/shared/guide/autocorr_url, /text/swriter/guide/auto_off]
  answers: ["Reconhecimento de URL", "Ctrl+Z"]
- query: "Como girar o texto de uma célula?"
  pages: [/text/scalc/guide/text_rotate, /text/shared/01/05340300]
  answers: ["Alinhamento", "rotação", "Orientação"]
- query: "Como calcular os dias úteis entre duas datas?"
  pages: [/text/scalc/01/func_networkdays, /text/scalc/01/func_networkdays.intl]
  answers: ["DIATRABALHOTOTAL"]
- query: "Como passar um texto todo para maiúsculas?"
  pages: [/text/swriter/guide/text_capital]
  answers: ["Formatar - Texto", "Formatar - Caractere"]
- query: "Como juntar várias células em uma só?"
  pages:
    [
      /text/scalc/guide/table_cellmerge,
      /text/swriter/guide/table_cellmerge,
      /text/scalc/01/05060000,
      /text/shared/01/05100100,
    ]
  answers: ["Mesclar"]
- query: "Como ponho uma legenda numa figura?"
  pages: [/text/swriter/guide/captions, /text/swriter/01/04060000]
  answers: ["Inserir - Legenda"]
- query: "criar tabela dinamica"
  pages: [/text/scalc/guide/datapilot_createtable]
  answers: ["Inserir - Tabela dinâmica"]
  kind: keywords
- query: "formatacao condicional"
  pages: [/text/scalc/guide/cellstyle_conditional, /text/scalc/01/05120000]
  answers: ["condição", "condições"]
  kind: keywords
- query: "evitar hifenização"
  pages: [/text/swriter/guide/hyphen_prevent]
  answers: ["sinal de igual", "dicionário"]
  kind: keywords
- query: "lista de expressões regulares"
  pages: [/text/shared/01/02100001]
  answers: ["caractere"]
  kind: keywords
- query: "senha exportar PDF"
  pages: [/text/shared/01/ref_pdf_export_security, /text/shared/01/ref_pdf_export]
  answers: ["Definir senhas"]
  kind: keywords
