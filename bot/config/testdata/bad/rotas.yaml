defaults: {rota: feed}
rotas:
  partial:
    people: [U0A] # want: rotas.partial
  wrong:
    people: ["@primary"] # want: Copy member ID
    start: 01/02/2027 09:00 # want: 2027-01-04 09:00
    shift: 7m # want: the least is 1h
    time_zone: EST # want: America/New_York
  feed:
    calendar: rota.example.com/sesame # want: https://
  both:
    calendar: https://rota.example.com/sesame # want: either a calendar
    people: U0A
handoffs:
  - {at: "09:00", time_zone: UTC} # want: shifts of rota "feed"
  - {at: "09:00", time_zone: UTC, channel: C0NOWHERE} # want: no route posts
  - channel: C0OTHER # want: needs at and time_zone
    days: mon-fri # want: write a list
